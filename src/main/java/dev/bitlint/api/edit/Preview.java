package dev.bitlint.api.edit;

import dev.bitlint.api.edit.Changes.Change;
import dev.bitlint.ir.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The code that a fix changes, as it reads afterwards. */
final class Preview {
    /** Changes with no more lines than this between them are shown as one place. */
    private static final int LONGEST_GAP = 1;

    private Preview() {}

    /** For a finding from {@code start} to {@code end}: just that code if it comes to one line, and else each place. */
    static String of(Unit unit, Changes changes, int start, int end) {
        List<Change> all = changes.list();
        int from = Math.min(start, all.get(0).start());
        int to = Math.max(end, all.get(all.size() - 1).end());
        String whole = changes.applyTo(unit.text(), from, to).strip();
        if (whole.lines().count() <= 1) {
            return whole;
        }
        List<String> places = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= all.size(); next++) {
            int lastEnd = all.get(next - 1).end();
            if (next == all.size() || unit.lineOf(all.get(next).start()) > unit.lineOf(lastEnd) + LONGEST_GAP + 1) {
                places.add(place(unit, changes, all.get(first).start(), lastEnd));
                first = next;
            }
        }
        return String.join("\n...\n", places);
    }

    private static String place(Unit unit, Changes changes, int start, int end) {
        int from = Regions.lineStart(unit, start);
        int to = Regions.lineEnd(unit, end);
        String lines = changes.within(from, to).applyTo(unit.text(), from, to);
        return lines.isBlank()
                ? "(line " + unit.lineOf(end) + " is removed)"
                : lines.lines()
                        .filter(line -> !line.isBlank())
                        .collect(Collectors.joining("\n"))
                        .stripIndent();
    }
}

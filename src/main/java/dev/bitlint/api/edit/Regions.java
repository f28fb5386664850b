package dev.bitlint.api.edit;

import dev.bitlint.finding.Region;
import dev.bitlint.ir.Unit;
import java.util.List;

/** Turns offsets into lines and columns. */
public final class Regions {
    private Regions() {}

    public static Region of(Unit unit, int start, int end) {
        int line = unit.lineOf(start);
        int endLine = unit.lineOf(end);
        return new Region(start, end, line, start - unit.startOf(line) + 1, endLine, end - unit.startOf(endLine) + 1);
    }

    public static List<String> linesOf(Unit unit, Region region) {
        return unit.text()
                .substring(lineStart(unit, region.start()), lineEnd(unit, region.end()))
                .lines()
                .toList();
    }

    static int lineStart(Unit unit, int offset) {
        return unit.startOf(unit.lineOf(offset));
    }

    static int lineEnd(Unit unit, int offset) {
        String text = unit.text();
        int end = offset;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }
}

package dev.bitlint.fix;

import dev.bitlint.finding.Edit;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Region;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The fixes that one file can take at once. The others wait for a scan of the result. */
public record Round(List<Fix> fixes) {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    /** Repairs go first, because they can change the facts by which another fix was proven equivalent. */
    public static Round of(List<Finding> findings, boolean repair) {
        List<Fix> repairs = repair ? apart(findings, Fix.Kind.REPAIR) : List.of();
        return new Round(repairs.isEmpty() ? apart(findings, Fix.Kind.EQUIVALENT) : repairs);
    }

    /** A fix claims its whole finding: an edit inside that code could spoil its brackets or its types. */
    private static List<Fix> apart(List<Finding> findings, Fix.Kind kind) {
        List<Fix> chosen = new ArrayList<>();
        BitSet claimed = new BitSet();
        for (Finding finding : findings) {
            Fix fix = finding.fix();
            if (fix == null || fix.kind() != kind || fix.edits().isEmpty()) {
                continue;
            }
            List<Region> regions = Stream.concat(
                            Stream.of(finding.region()), fix.edits().stream().map(Edit::region))
                    .toList();
            if (regions.stream()
                    .allMatch(region ->
                            claimed.get(region.start(), region.end() + 1).isEmpty())) {
                regions.forEach(region -> claimed.set(region.start(), region.end() + 1));
                chosen.add(fix);
            }
        }
        return chosen;
    }

    public boolean isEmpty() {
        return fixes.isEmpty();
    }

    public String applyTo(String text) {
        List<Edit> edits = fixes.stream()
                .flatMap(fix -> fix.edits().stream())
                .sorted(Comparator.comparingInt(edit -> edit.region().start()))
                .toList();
        StringBuilder result = new StringBuilder(text.length());
        int done = 0;
        for (Edit edit : edits) {
            result.append(text, done, edit.region().start()).append(withLocalLineEnds(edit, text));
            done = edit.region().end();
        }
        return result.append(text, done, text.length()).toString();
    }

    private static String withLocalLineEnds(Edit edit, String text) {
        Matcher inserted = LINE_END.matcher(edit.replacement());
        Matcher local = LINE_END.matcher(text);
        boolean convert = inserted.find() && (local.find(edit.region().start()) || local.find(0));
        return convert ? inserted.replaceAll(local.group()) : edit.replacement();
    }
}

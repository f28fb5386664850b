package dev.bitlint.scan.marks;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.source.text.Annotated;
import java.util.List;

/**
 * One rule id in a {@code bitlint:ignore} comment or a {@code SuppressWarnings} annotation.
 *
 * @param rule as it was typed, or empty if it is missing
 * @param at where the user should look
 * @param reaches the places that it applies to, of which only the first that holds a finding counts
 */
record Suppression(String rule, Span at, List<Reach> reaches) {
    /** Offsets into a file, {@code end} one past the last. */
    record Span(int start, int end) {
        /** The line that holds an offset, without its end or a byte-order mark. */
        static Span lineAround(int offset, String text) {
            int start = offset;
            while (start > 0 && "\r\n\uFEFF".indexOf(text.charAt(start - 1)) < 0) {
                start--;
            }
            int end = offset;
            while (end < text.length() && "\r\n".indexOf(text.charAt(end)) < 0) {
                end++;
            }
            return new Span(start, end);
        }

        boolean holds(int offset) {
            return start <= offset && offset < end;
        }
    }

    /** @param anyPart whether a finding that starts earlier and runs into the span counts */
    record Reach(Span span, boolean anyPart) {
        boolean covers(Region region) {
            return span.holds(region.start())
                    || (anyPart && region.start() < span.start() && region.end() > span.start());
        }
    }

    private static final String PREFIX = "bitlint:";

    /** What an annotation on the declaration suppresses. */
    static List<Suppression> on(Annotated declaration) {
        List<Reach> whole = List.of(new Reach(new Span(declaration.start(), declaration.end()), false));
        return declaration.arguments().stream()
                .filter(value -> value.text().startsWith(PREFIX) || value.text().equals("bitlint"))
                .map(value -> new Suppression(
                        value.text()
                                .substring(
                                        Math.min(PREFIX.length(), value.text().length()))
                                .strip(),
                        new Span(value.start(), value.start() + value.text().length()),
                        whole))
                .toList();
    }

    List<Finding> hides(List<Finding> findings) {
        for (Reach reach : reaches) {
            List<Finding> hidden = findings.stream()
                    .filter(finding -> finding.rule().equals(rule) && reach.covers(finding.region()))
                    .toList();
            if (!hidden.isEmpty()) {
                return hidden;
            }
        }
        return List.of();
    }
}

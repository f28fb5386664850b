package dev.bitlint.report;

import dev.bitlint.finding.Finding;
import java.util.ArrayList;
import java.util.List;

/** A finding's source lines, cut down to what a reader can take in. */
final class Excerpt {
    private static final int HEAD_LINES = 6;
    private static final int TAIL_LINES = 3;
    private static final int LONG_LINE = 160;
    private static final int CONTEXT = 40;

    /** Printable text, split around the part at fault. {@code afterGap}: the lines just above it are left out. */
    record Line(int number, String before, String marked, String after, boolean afterGap) {}

    private Excerpt() {}

    static List<Line> of(Finding finding) {
        int count = finding.lines().size();
        boolean shortened = count > HEAD_LINES + TAIL_LINES + 1;
        List<Line> lines = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            if (!shortened || index < HEAD_LINES || index >= count - TAIL_LINES) {
                lines.add(line(finding, index, shortened && index == count - TAIL_LINES));
            }
        }
        return lines;
    }

    private static Line line(Finding finding, int index, boolean afterGap) {
        String text = finding.lines().get(index);
        Underline span = Underline.of(finding, index);
        int from = span.from();
        int to = span.to();
        int context = text.length() > LONG_LINE ? CONTEXT : LONG_LINE;
        return new Line(
                finding.region().line() + index,
                Printable.code(from > context ? "..." + slice(text, from - context, from) : slice(text, 0, from)),
                Printable.code(clip(text, from, to)),
                Printable.code(
                        text.length() - to > context
                                ? slice(text, to, to + context) + "..."
                                : slice(text, to, text.length())),
                afterGap);
    }

    /** The stretch of text, without its middle if it is too long for a line. */
    static String clip(String text, int from, int to) {
        return to - from > LONG_LINE
                ? slice(text, from, from + CONTEXT) + " ... " + slice(text, to - CONTEXT, to)
                : slice(text, from, to);
    }

    private static String slice(String text, int from, int to) {
        return text.substring(startOfCharacter(text, from), startOfCharacter(text, to));
    }

    private static int startOfCharacter(String text, int at) {
        return at > 0 && at < text.length() && Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at))
                ? at - 1
                : at;
    }
}

package dev.bitlint.report;

import dev.bitlint.finding.Evidence;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.Region;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jline.utils.WCWidth;

/** The report for people at a terminal. An instance draws one finding. */
final class TextReport {
    private final StringBuilder text = new StringBuilder();
    private final Finding finding;
    private final boolean colour;
    private final String margin;

    private TextReport(Finding finding, boolean colour) {
        this.finding = finding;
        this.colour = colour;
        this.margin = " ".repeat(Integer.toString(finding.region().endLine()).length());
    }

    static void write(Report report, Writer out) throws IOException {
        for (Finding finding : report.result().findings()) {
            out.write(new TextReport(finding, report.colour()).draw());
        }
        for (Problem problem : report.result().problems()) {
            out.write(Style.RED.paint("problem", report.colour()) + ": "
                    + Printable.of(problem.path() + ": " + problem.message()) + "\n");
        }
    }

    private String draw() {
        Region region = finding.region();
        line(loud(finding.severity().label() + "[" + finding.rule() + "]")
                + Style.BOLD.paint(": " + Printable.of(finding.message()), colour));
        line(margin + frame("-->") + " " + Printable.of(finding.path()) + ":" + region.line() + ":" + region.column());
        List<Excerpt.Line> lines = Excerpt.of(finding);
        if (lines.size() == 1) {
            underline(lines.get(0));
        } else if (!lines.isEmpty()) {
            bracket(lines);
        }
        reasons();
        return text.append('\n').toString();
    }

    private void underline(Excerpt.Line line) {
        source(line, "");
        annotation(" ".repeat(columns(line.before())) + loud("^".repeat(Math.max(1, columns(line.marked())))));
    }

    /** Joins the first character at fault to the last with a line down the left side. */
    private void bracket(List<Excerpt.Line> lines) {
        Excerpt.Line first = lines.get(0);
        if (first.before().isBlank()) {
            source(first, loud("/") + " ");
        } else {
            source(first, "  ");
            annotation(" " + loud("_".repeat(columns(first.before()) + 1) + "^"));
        }
        for (Excerpt.Line line : lines.subList(1, lines.size())) {
            if (line.afterGap()) {
                annotation(loud(":"));
            }
            source(line, loud("|") + " ");
        }
        Excerpt.Line last = lines.get(lines.size() - 1);
        annotation(loud("|" + "_".repeat(columns(last.before() + last.marked())) + "^"));
    }

    private void reasons() {
        for (Evidence evidence : finding.reasons()) {
            reason(Printable.of(evidence.text()));
            Reasons.placeElsewhere(finding, evidence).ifPresent(place -> continuation(frame("-->") + " " + place));
            evidence.drawing().forEach(row -> continuation(frame("|") + " " + Printable.code(row)));
        }
        if (finding.witness() != null) {
            reason(Reasons.witness(finding.witness()));
        }
        BitPatterns.of(finding.witness()).ifPresent(bits -> {
            continuation("gives        " + bits.actual());
            continuation("should give  " + bits.expected());
            continuation("             " + loud(bits.marks().stripTrailing()));
        });
        if (finding.fix() != null) {
            fix(finding.fix());
        }
    }

    private void fix(Fix fix) {
        String kind = Reasons.label(fix);
        List<String> preview = Reasons.preview(fix);
        if (preview.size() == 1) {
            reason(kind + ": " + Style.GREEN.paint(preview.get(0), colour));
            return;
        }
        reason(kind + ":");
        // The sign also keeps code from starting a line, where a CI runner would read `::` as a command.
        preview.forEach(code -> line(margin + " " + Style.GREEN.paint("+ " + code, colour)));
    }

    private void source(Excerpt.Line line, String side) {
        String number = Integer.toString(line.number());
        line(frame(" ".repeat(Math.max(0, margin.length() - number.length())) + number + " |") + " " + side
                + line.before() + line.marked() + line.after());
    }

    private void annotation(String marks) {
        line(margin + " " + frame("|") + " " + marks);
    }

    private void reason(String reason) {
        line(margin + " " + frame("=") + " " + reason);
    }

    private void continuation(String more) {
        line(margin + "   " + more);
    }

    private void line(String line) {
        text.append(line.stripTrailing()).append('\n');
    }

    private String loud(String part) {
        return Style.of(finding.severity()).paint(part, colour);
    }

    private String frame(String part) {
        return Style.BLUE.paint(part, colour);
    }

    private static int columns(String printable) {
        return printable.codePoints().map(WCWidth::wcwidth).sum();
    }
}

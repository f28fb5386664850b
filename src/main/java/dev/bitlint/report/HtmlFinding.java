package dev.bitlint.report;

import dev.bitlint.finding.Evidence;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A finding in the parts that the HTML template lays out. All text is printable, and not yet escaped. */
record HtmlFinding(
        String rule,
        String severity,
        int line,
        int column,
        Sentence message,
        List<Excerpt.Line> excerpt,
        List<Reason> evidence,
        @Nullable String witness,
        @Nullable Bits bits,
        @Nullable Preview fix) {

    /** A run of text; {@code marked} if it is code in a sentence, or a bit that differs. */
    record Part(String text, boolean marked) {}

    record Sentence(List<Part> parts) {}

    record Reason(
            List<Part> parts,
            @Nullable String place,
            @Nullable String drawing) {}

    record Bits(List<Part> actual, List<Part> expected) {}

    record Preview(String kind, List<String> lines) {}

    static HtmlFinding of(Finding finding) {
        Fix fix = finding.fix();
        return new HtmlFinding(
                finding.rule(),
                finding.severity().label(),
                finding.region().line(),
                finding.region().column(),
                sentence(finding.message()),
                Excerpt.of(finding),
                finding.reasons().stream()
                        .map(reason -> reason(finding, reason))
                        .toList(),
                finding.witness() == null ? null : Reasons.witness(finding.witness()),
                BitPatterns.of(finding.witness())
                        .map(bits -> new Bits(row(bits.actual(), bits.marks()), row(bits.expected(), bits.marks())))
                        .orElse(null),
                fix == null ? null : new Preview(Reasons.kind(fix), Reasons.preview(fix)));
    }

    private static Reason reason(Finding finding, Evidence evidence) {
        return new Reason(
                sentence(evidence.text()).parts(),
                Reasons.placeElsewhere(finding, evidence).orElse(null),
                evidence.drawing().isEmpty()
                        ? null
                        : evidence.drawing().stream().map(Printable::code).collect(Collectors.joining("\n")));
    }

    static Sentence sentence(String text) {
        String printable = Printable.of(text);
        String[] runs = printable.split("`", -1);
        // An odd backtick comes from the user's code, so the pairs can't be trusted.
        if (runs.length % 2 == 0) {
            return new Sentence(List.of(new Part(printable, false)));
        }
        return new Sentence(IntStream.range(0, runs.length)
                .mapToObj(index -> new Part(runs[index], index % 2 == 1))
                .toList());
    }

    private static List<Part> row(String bits, String marks) {
        List<Part> runs = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= bits.length(); to++) {
            if (to == bits.length() || marks.charAt(to) != marks.charAt(from)) {
                runs.add(new Part(bits.substring(from, to), marks.charAt(from) != ' '));
                from = to;
            }
        }
        return runs;
    }
}

package dev.bitlint.report;

import static java.util.stream.Collectors.joining;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Witness;
import java.util.ArrayList;
import java.util.List;

/** What a finding says after its message, in the words that every format shares. */
final class Reasons {
    private Reasons() {}

    /** The evidence, the witness and the fix, each as one printable line. */
    static List<String> of(Finding finding) {
        List<String> reasons = new ArrayList<>();
        finding.evidence().forEach(evidence -> reasons.add(Printable.of(evidence)));
        if (finding.witness() != null) {
            reasons.add(witness(finding.witness()));
        }
        if (finding.fix() != null) {
            reasons.add(
                    "fix: " + preview(finding.fix()).stream().map(String::strip).collect(joining(" ")));
        }
        return reasons;
    }

    /** The message and then its reasons. */
    static String withMessage(Finding finding, String separator) {
        List<String> parts = of(finding);
        parts.add(0, Printable.of(finding.message()));
        return String.join(separator, parts);
    }

    static String witness(Witness witness) {
        String inputs = witness.inputs().stream()
                .map(input -> input.name() + " = " + input.text())
                .collect(joining(", "));
        String outcomes = actual(witness.actual()) + ", should " + expected(witness.expected());
        return Printable.of(inputs.isEmpty() ? outcomes : "with " + inputs + ": " + outcomes);
    }

    /** The fixed code as printable lines. */
    static List<String> preview(Fix fix) {
        if (fix.preview().isBlank()) {
            return List.of("(remove it)");
        }
        return fix.preview()
                .lines()
                .map(line -> Printable.code(Excerpt.clip(line, 0, line.length())))
                .toList();
    }

    private static String actual(Outcome outcome) {
        return isValue(outcome) ? "gives " + outcome.text() : outcome.text();
    }

    private static String expected(Outcome outcome) {
        if (outcome instanceof Outcome.Throws thrown) {
            return "throw " + thrown.exception();
        }
        if (outcome instanceof Outcome.NeverEnds) {
            return "never end";
        }
        return isValue(outcome) ? "give " + outcome.text() : "complete";
    }

    private static boolean isValue(Outcome outcome) {
        return outcome instanceof Outcome.Bits || outcome instanceof Outcome.Truth;
    }
}

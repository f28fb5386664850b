package dev.bitlint.report;

import static java.util.stream.Collectors.joining;

import dev.bitlint.finding.Evidence;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Witness;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a finding says after its message, in the words that every format shares. */
public final class Reasons {
    private Reasons() {}

    /** The message, the evidence, the witness and the fix, each made one printable line. */
    public static String withMessage(Finding finding, String separator) {
        List<String> reasons = new ArrayList<>(List.of(Printable.of(finding.message())));
        finding.evidence().forEach(evidence -> reasons.add(Printable.of(evidence)));
        if (finding.witness() != null) {
            reasons.add(witness(finding.witness()));
        }
        if (finding.fix() != null) {
            reasons.add(label(finding.fix()) + ": " + previewLine(finding.fix()));
        }
        return String.join(separator, reasons);
    }

    /** The {@code path:line:column} of evidence that stands in another file. */
    static Optional<String> placeElsewhere(Finding finding, Evidence evidence) {
        return Optional.ofNullable(evidence.location())
                .filter(location -> !location.path().equals(finding.path()))
                .map(location -> Printable.of(location.path()) + ":"
                        + location.region().line() + ":" + location.region().column());
    }

    static String witness(Witness witness) {
        String inputs = witness.inputs().stream()
                .map(input -> input.name() + " = " + input.text())
                .collect(joining(", "));
        String outcomes = actual(witness.actual()) + ", should " + expected(witness.expected());
        Witness.Result result = witness.result();
        if (result != null) {
            outcomes += "; `" + result.routine() + "` then " + consequence(result.actual(), result.expected());
        }
        return Printable.of(inputs.isEmpty() ? outcomes : "with " + inputs + ": " + outcomes);
    }

    public static String kind(Fix fix) {
        return fix.kind() == Fix.Kind.REPAIR ? "Repair" : "Equivalent fix";
    }

    /** The kind as it stands among a finding's reasons. */
    static String label(Fix fix) {
        return kind(fix).toLowerCase(Locale.ROOT);
    }

    /** The fixed code as printable lines. It begins within a line of the file, so only the later ones are indented. */
    static List<String> preview(Fix fix) {
        if (fix.preview().isBlank()) {
            return List.of("(remove it)");
        }
        List<String> lines = fix.preview().strip().lines().toList();
        String rest = String.join("\n", lines.subList(1, lines.size())).stripIndent();
        return Stream.concat(Stream.of(lines.get(0)), rest.lines())
                .map(line -> Printable.code(Excerpt.clip(line, 0, line.length())))
                .toList();
    }

    public static String previewLine(Fix fix) {
        return preview(fix).stream().map(String::strip).collect(joining(" "));
    }

    private static String consequence(Outcome actual, Outcome expected) {
        String ending = isValue(actual) ? "returns " + actual.text() : actual.text();
        return ending
                + (isValue(actual) && isValue(expected)
                        ? ", not " + expected.text()
                        : ", but should " + expected(expected));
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

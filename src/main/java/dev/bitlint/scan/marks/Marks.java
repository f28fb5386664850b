package dev.bitlint.scan.marks;

import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.Severity;
import dev.bitlint.scan.marks.Suppression.Span;
import dev.bitlint.scan.settings.RuleCatalog;
import dev.bitlint.source.sieve.Outline;
import dev.bitlint.source.text.Annotated;
import dev.bitlint.source.text.Lines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a file's own text says about its findings: suppressions, and which parts are generated. */
public final class Marks {
    private static final String GENERATED = "Generated";
    private static final String SUPPRESS_WARNINGS = "SuppressWarnings";

    private final FileResult file;
    private final List<Suppression> suppressions = new ArrayList<>();
    private final List<Span> generated = new ArrayList<>();
    private boolean whollyGenerated;

    /** Only a file that holds a marker is tokenised. */
    public Marks(FileResult file, boolean skipGenerated) {
        this.file = file;
        String text = file.text();
        boolean suppresses = text.contains("bitlint");
        if (suppresses || (skipGenerated && mayBeGenerated(text))) {
            readAnnotations(skipGenerated ? Set.of(SUPPRESS_WARNINGS, GENERATED) : Set.of(SUPPRESS_WARNINGS));
        }
        if (suppresses && text.contains("bitlint:")) {
            suppressions.addAll(IgnoreComments.in(text));
        }
    }

    /** Any other file need not be read again. */
    public static boolean mayBeIn(Outline outline) {
        return outline.namesBitlint() || outline.mentions(GENERATED);
    }

    private static boolean mayBeGenerated(String text) {
        return text.contains(GENERATED) && (text.contains("@" + GENERATED) || text.contains("." + GENERATED));
    }

    private void readAnnotations(Set<String> names) {
        Annotated.Outline outline = Annotated.find(file.text(), names);
        for (Annotated declaration : outline.declarations()) {
            if (declaration.annotation().equals(GENERATED)) {
                generated.add(new Span(declaration.start(), declaration.end()));
            } else {
                suppressions.addAll(Suppression.on(declaration));
            }
        }
        whollyGenerated =
                !outline.typeBodies().isEmpty() && outline.typeBodies().stream().allMatch(this::isGenerated);
    }

    public boolean isWhollyGenerated() {
        return whollyGenerated;
    }

    /** The file's findings, and a note for each suppression that hides nothing although its rule ran. */
    public Filtered apply(RuleCatalog catalog, Set<String> rulesThatRan) {
        Set<Finding> hidden = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<Span, String> complaints = new LinkedHashMap<>();
        for (Suppression suppression : suppressions) {
            List<Finding> own = suppression.hides(file.findings());
            hidden.addAll(own);
            if (own.isEmpty() && !isGenerated(suppression.at().start())) {
                complaint(suppression.rule(), catalog, rulesThatRan)
                        .ifPresent(message -> complaints.put(suppression.at(), message));
            }
        }
        List<Finding> shown = new ArrayList<>();
        for (Finding finding : file.findings()) {
            if (!hidden.contains(finding) && !isGenerated(finding.region().start())) {
                shown.add(finding);
            }
        }
        int suppressed = file.findings().size() - shown.size();
        if (!complaints.isEmpty()) {
            Lines lines = new Lines(file.text());
            complaints.forEach((at, message) -> shown.add(note(at, lines.lineOf(at.start()), message)));
        }
        return new Filtered(shown, suppressed);
    }

    public record Filtered(List<Finding> shown, int suppressed) {}

    private static Optional<String> complaint(String rule, RuleCatalog catalog, Set<String> rulesThatRan) {
        if (rule.isEmpty()) {
            return Optional.of("this suppression names no rule, so it hides nothing");
        }
        if (!catalog.ids().contains(rule)) {
            return Optional.of("this suppression hides nothing: " + catalog.unknown(rule));
        }
        return rulesThatRan.contains(rule)
                ? Optional.of("there is no `" + rule + "` finding here to suppress")
                : Optional.empty();
    }

    private Finding note(Span at, int number, String message) {
        Span line = Span.lineAround(at.start(), file.text());

        int column = at.start() - line.start() + 1;
        Region region = new Region(at.start(), at.end(), number, column, number, column + at.end() - at.start());
        return new Finding(
                RuleCatalog.UNUSED_SUPPRESSION,
                Severity.NOTE,
                file.path(),
                "",
                region,
                List.of(file.text().substring(line.start(), line.end())),
                message,
                List.of(),
                null,
                null);
    }

    private boolean isGenerated(int offset) {
        return generated.stream().anyMatch(span -> span.holds(offset));
    }
}

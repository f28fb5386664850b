package dev.bitlint.lsp;

import dev.bitlint.finding.Evidence;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.report.Printable;
import dev.bitlint.report.Reasons;
import dev.bitlint.scan.settings.RuleCatalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticCodeDescription;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** A file's findings as the protocol has them. Their messages are plain text. */
record Diagnostics(Checked checked, Pages pages) {
    private static final String SOURCE = "bitlint";
    private static final String NOT_ANALYSED = "not-analysed";
    private static final Pattern LINE = Pattern.compile("line (\\d{1,9}): ");

    /** A file that was not analysed says so, and never looks clean. */
    List<Diagnostic> all() {
        List<Diagnostic> all = new ArrayList<>();
        checked.findings().forEach(finding -> of(finding).ifPresent(all::add));
        checked.problems().forEach(problem -> all.add(notice(DiagnosticSeverity.Warning, "not analysed: ", problem)));
        checked.file()
                .reasonForStandIn()
                .filter(unused -> !checked.isLeftOut() && checked.problems().isEmpty())
                .ifPresent(reason -> all.add(notice(
                        DiagnosticSeverity.Hint, "the findings are those of the last text that parsed: ", reason)));
        return all;
    }

    /** Empty if its code has been deleted since. */
    Optional<Diagnostic> of(Finding finding) {
        return checked.file().rangeOf(finding.region()).map(range -> {
            Diagnostic diagnostic = new Diagnostic(
                    range, Reasons.withMessage(finding, "\n"), severity(finding), SOURCE, finding.rule());
            pages.uriOf(finding.rule())
                    .ifPresent(page -> diagnostic.setCodeDescription(new DiagnosticCodeDescription(page)));
            diagnostic.setRelatedInformation(finding.reasons().stream()
                    .distinct()
                    .flatMap(reason -> related(reason).stream())
                    .toList());
            if (finding.rule().equals(RuleCatalog.UNUSED_SUPPRESSION)) {
                diagnostic.setTags(List.of(DiagnosticTag.Unnecessary));
            }
            return diagnostic;
        });
    }

    private static DiagnosticSeverity severity(Finding finding) {
        return switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case NOTE -> DiagnosticSeverity.Information;
        };
    }

    private Optional<DiagnosticRelatedInformation> related(Evidence reason) {
        return Optional.ofNullable(reason.location())
                .flatMap(this::location)
                .map(location -> new DiagnosticRelatedInformation(location, Printable.of(reason.text())));
    }

    private Optional<Location> location(Evidence.Location place) {
        Path path = checked.workingDirectory().resolve(place.path()).normalize();
        Region region = place.region();
        OpenFile open = checked.open().get(path);
        if (open != null) {
            return open.rangeOf(region)
                    .map(range -> new Location(open.document().uri(), range));
        }
        // An editor takes the byte-order mark off a file that it reads, and a region's columns leave it out too.
        return Optional.of(new Location(
                path.toUri().toString(),
                new Range(
                        new Position(region.line() - 1, region.column() - 1),
                        new Position(region.endLine() - 1, region.endColumn() - 1))));
    }

    /** It stands on the line that the reason begins with, or else on the first. */
    private Diagnostic notice(DiagnosticSeverity severity, String what, String reason) {
        Text text = checked.file().document().text();
        Matcher named = LINE.matcher(reason);
        int line = named.lookingAt() ? Math.min(Integer.parseInt(named.group(1)), text.lineCount()) - 1 : 0;
        String code = text.line(line);
        int indent = code.length() - code.stripLeading().length();
        Range range = new Range(new Position(line, indent), new Position(line, code.length()));
        return new Diagnostic(range, what + Printable.of(reason), severity, SOURCE, NOT_ANALYSED);
    }
}

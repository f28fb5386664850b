package dev.bitlint.lsp;

import dev.bitlint.finding.Region;
import java.util.Optional;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** A document as the analysis sees it. While its text does not parse, the last one that did stands in for it. */
final class OpenFile {
    private final Document document;
    private final @Nullable String syntaxError;
    private final @Nullable Text lastParsed;
    private @Nullable Difference sinceAnalysed;

    OpenFile(Document document, @Nullable String syntaxError, @Nullable OpenFile earlier) {
        this.document = document;
        this.syntaxError = syntaxError;
        lastParsed = syntaxError == null ? document.text() : earlier == null ? null : earlier.lastParsed;
    }

    Document document() {
        return document;
    }

    /** Empty if no version has parsed since it was opened. */
    Optional<Text> lastParsed() {
        return Optional.ofNullable(lastParsed);
    }

    Text analysed() {
        return lastParsed().orElse(document.text());
    }

    /** Why an earlier text stands in, if one does. */
    Optional<String> reasonForStandIn() {
        return lastParsed == null ? Optional.empty() : Optional.ofNullable(syntaxError);
    }

    /** Where a region of the analysed text is in the editor, unless it has been deleted. */
    Optional<Range> rangeOf(Region region) {
        if (sinceAnalysed == null) {
            sinceAnalysed = new Difference(analysed(), document.text());
        }
        return sinceAnalysed.follow(region.start(), region.end());
    }
}

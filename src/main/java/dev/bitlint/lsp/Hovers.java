package dev.bitlint.lsp;

import static java.util.stream.Collectors.joining;

import dev.bitlint.hover.Picture;
import dev.bitlint.report.Printable;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** A picture of bits as the protocol has it. */
final class Hovers {
    private Hovers() {}

    /** All of it is one code block, so nothing that it quotes is read as Markdown. */
    static Hover of(Picture picture, Text text, Abilities abilities) {
        String plain = picture.lines().stream().map(Printable::of).collect(joining("\n"));
        String fence = "```";
        while (plain.contains(fence)) {
            fence += "`";
        }
        return new Hover(
                abilities.readsMarkdown()
                        ? new MarkupContent(MarkupKind.MARKDOWN, fence + "text\n" + plain + "\n" + fence)
                        : new MarkupContent(MarkupKind.PLAINTEXT, plain),
                text.range(picture.start(), picture.end()));
    }
}

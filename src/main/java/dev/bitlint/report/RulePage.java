package dev.bitlint.report;

import dev.bitlint.finding.RuleDescription;
import java.util.List;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.LineBreakRendering;
import org.commonmark.renderer.text.TextContentNodeRendererContext;
import org.commonmark.renderer.text.TextContentRenderer;
import org.commonmark.renderer.text.TextContentWriter;

/** A rule's Markdown page, rendered. */
public final class RulePage {
    private RulePage() {}

    /** The page for a terminal: plain headings and indented code, ending with a line end. */
    public static String text(RuleDescription rule, boolean colour) {
        return TextContentRenderer.builder()
                        .lineBreakRendering(LineBreakRendering.SEPARATE_BLOCKS)
                        .nodeRendererFactory(context -> new Terminal(context, colour))
                        .build()
                        .render(Parser.builder().build().parse(rule.page()))
                        .stripTrailing()
                + "\n";
    }

    /** The page below its title and summary, as an HTML fragment. */
    static String html(RuleDescription rule) {
        List<Extension> tables = List.of(TablesExtension.create());
        Node page = Parser.builder().extensions(tables).build().parse(rule.page());
        page.getFirstChild().getNext().unlink();
        page.getFirstChild().unlink();
        return HtmlRenderer.builder()
                .extensions(tables)
                .escapeHtml(true)
                .build()
                .render(page);
    }

    private record Terminal(TextContentNodeRendererContext context, boolean colour) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(Heading.class, Code.class, FencedCodeBlock.class);
        }

        @Override
        public void render(Node node) {
            TextContentWriter out = context.getWriter();
            if (node instanceof Code code) {
                out.write(colour ? Style.GREEN.paint(code.getLiteral(), true) : "`" + code.getLiteral() + "`");
                return;
            }
            if (node instanceof FencedCodeBlock block) {
                out.write(block.getLiteral().indent(4).replaceAll("(?m) +$", "").stripTrailing());
            } else if (node instanceof Heading heading) {
                String title = TextContentRenderer.builder().build().render(heading);
                String rule = (heading.getLevel() == 1 ? "=" : "-").repeat(title.length());
                out.write(colour ? Style.BOLD.paint(title, true) : title + "\n" + rule);
            }
            out.block();
        }
    }
}

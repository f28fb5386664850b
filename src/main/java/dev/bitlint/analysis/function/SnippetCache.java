package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the searches of one routine share, so that each piece of its code is read, and run on an input, only once. */
final class SnippetCache {
    final Steps steps;
    private final Flow flow;
    private final Routine routine;
    private final Map<Site, Stretches> stretches = new HashMap<>();
    private final Map<Map.Entry<Site, Site>, Optional<Snippet>> snippets = new HashMap<>();

    SnippetCache(Flow flow, Routine routine, Steps steps) {
        this.flow = flow;
        this.routine = routine;
        this.steps = steps;
    }

    boolean isOf(Routine other) {
        return routine.equals(other);
    }

    Stretches stretchesOf(List<Stmt> statements) {
        return stretches.computeIfAbsent(statements.get(0).site(), first -> new Stretches(flow, statements, steps));
    }

    /** Empty unless the code makes one whole number of one integer. */
    Optional<Snippet> snippetOf(List<? extends Node> code, @Nullable Variable result) {
        Region region = new Region(flow, code);
        return snippets.computeIfAbsent(
                Map.entry(region.first().site(), region.last().site()),
                key -> Operands.of(region)
                        .map(operands -> new Snippet(region, result, operands, steps))
                        .filter(snippet -> region.first() instanceof Expr expression
                                ? !snippet.input().is(expression)
                                        && expression.all(Expr.Assign.class).isEmpty()
                                : snippet.resultType().isIntegral()));
    }
}

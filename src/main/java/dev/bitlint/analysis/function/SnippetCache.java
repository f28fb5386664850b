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
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the searches of one routine share, so that each piece of its code is read, and run on an input, only once. */
public final class SnippetCache {
    private record Offer(Site first, Site last, @Nullable Variable result) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Offer offer
                    && first.equals(offer.first)
                    && last.equals(offer.last)
                    && Objects.equals(result, offer.result);
        }

        @Override
        public int hashCode() {
            return 31 * first.index() + last.index();
        }
    }

    final Hints hints;
    private final Flow flow;
    private final Routine routine;
    private final Map<Site, Stretches> stretches = new HashMap<>();
    private final Map<Offer, Optional<Snippet>> snippets = new HashMap<>();

    public SnippetCache(Flow flow, Routine routine) {
        this.flow = flow;
        this.routine = routine;
        hints = new Hints(routine);
    }

    public boolean isOf(Routine other) {
        return routine.equals(other);
    }

    Stretches stretchesOf(List<Stmt> statements) {
        return stretches.computeIfAbsent(statements.get(0).site(), first -> new Stretches(statements, hints));
    }

    /** Empty unless the code makes one whole number of one integer. */
    Optional<Snippet> snippetOf(List<? extends Node> code, @Nullable Variable result) {
        return snippets.computeIfAbsent(
                new Offer(code.get(0).site(), code.get(code.size() - 1).site(), result),
                offer -> SnippetInputs.of(flow, code)
                        .map(operands -> new Snippet(flow, code, result, operands, hints))
                        .filter(SnippetCache::isSound));
    }

    private static boolean isSound(Snippet snippet) {
        if (snippet.first() instanceof Expr expression) {
            return !snippet.input().is(expression)
                    && expression.all(Expr.Assign.class).isEmpty()
                    && (expression.all(Expr.Call.class).isEmpty() || snippet.hasPlainInput() || snippet.converts());
        }
        // In a lambda the routine's return type is not that of the returns, and a finally block may read what they
        // leave.
        boolean givesWhole = snippet.result()
                .map(variable -> variable.type().isIntegral())
                .orElseGet(() -> !snippet.first().isInClosure()
                        && snippet.first().enclosing(Stmt.Try.class).isEmpty()
                        && !snippet.has(node -> node instanceof Stmt.Return exit
                                && (exit.value() == null
                                        || !exit.value().written().type().isIntegral())));
        return givesWhole && (snippet.hasPlainInput() || snippet.loops());
    }
}

package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Offers the snippets of a routine to a recogniser, larger ones first, and none that lies in one it has taken. */
public final class Snippets<T extends Snippets.Meaning> {
    /** Setting up a run takes time in the routine's size, so their number has a bound. */
    private static final int MOST_OFFERS = 400;

    /** Bounds the work on code that turns out to be no snippet at all. */
    private static final int MOST_NODES_READ = 300_000;

    private static final int LARGEST = 2000;

    /** A ladder may have a loop for each step. Running more of them only uses up the evaluator's budget. */
    private static final int MOST_LOOPS = 6;

    private static final int LARGEST_STEP_HELPER = 20;

    /** What a snippet was recognised as. */
    public interface Meaning {
        Snippet snippet();

        /** Above 0, a part of the snippet that does all its branching and has less doubt is taken instead. */
        default int doubt() {
            return 0;
        }
    }

    /** Rules go through one routine after another, so only the latest is worth keeping. */
    private static final class Latest {
        private @Nullable SnippetCache cache;

        SnippetCache of(Flow flow, Routine routine) {
            if (cache == null || !cache.isOf(routine)) {
                cache = new SnippetCache(flow, routine, new Steps(flow, routine));
            }
            return cache;
        }
    }

    private final SnippetCache cache;
    private final Steps steps;
    private final Function<Snippet, Optional<T>> recogniser;
    private final List<T> found = new ArrayList<>();
    private int offers;
    private int nodesRead;

    private Snippets(SnippetCache cache, Function<Snippet, Optional<T>> recogniser) {
        this.cache = cache;
        this.steps = cache.steps;
        this.recogniser = recogniser;
    }

    /** Those whose steps lie in the routine. If it is a helper that makes just one step, they may be its callers' loops. */
    public static <T extends Meaning> List<T> find(
            Flow flow, Routine routine, Function<Snippet, Optional<T>> recogniser) {
        SnippetCache own = flow.shared(Latest.class, any -> new Latest()).of(flow, routine);
        List<T> found = new Snippets<>(own, recogniser).search(routine);
        if (found.isEmpty()
                && routine.has(Trait.PRIVATE)
                && routine.nodes().size() <= LARGEST_STEP_HELPER
                && own.steps.count(routine.body()) == 1) {
            List<Expr.Call> calls = References.callsOf(routine).stream()
                    .filter(call -> call.enclosingLoop().isPresent()
                            || call.enclosing(Expr.Call.class)
                                    .filter(Calls::isRecursive)
                                    .isPresent())
                    .toList();
            calls.stream().map(Node::routine).distinct().forEach(caller -> {
                Steps direct = new Steps(flow, caller);
                Steps called =
                        new Steps(calls.stream().filter(caller.body()::contains).toList());
                new Snippets<>(new SnippetCache(flow, caller, called), recogniser)
                        .search(caller).stream()
                                .filter(match -> match.snippet().core().stream().noneMatch(direct::areIn))
                                .forEach(found::add);
            });
        }
        return found;
    }

    private List<T> search(Routine routine) {
        visit(routine.body());
        return found;
    }

    private void visit(Node node) {
        if (!steps.areIn(node)
                || isSpent()
                || (!found.isEmpty()
                        && found.stream().anyMatch(match -> match.snippet().contains(node)))) {
            return;
        }
        if (node instanceof Expr expression && mayBeWhole(expression)) {
            offer(List.of(expression), null).ifPresent(found::add);
        } else if (node instanceof Stmt.Block block) {
            search(block.statements());
        } else if (node instanceof Stmt.Case branch && !branch.body().isEmpty()) {
            search(branch.body());
        } else if (node instanceof Stmt.Loop loop
                && !(node.parent() instanceof Stmt.Block || node.parent() instanceof Stmt.Case)) {
            search(List.of(loop));
        }
        for (Node child : node.children()) {
            visit(child);
        }
    }

    private void search(List<Stmt> statements) {
        Stretches stretches = cache.stretchesOf(statements);
        for (int end = statements.size() - 1; end >= 0 && !isSpent(); end--) {
            for (Stretches.Stretch stretch : stretches.endingAt(end)) {
                Optional<T> match = offer(stretch.statements(), stretch.result());
                if (match.isPresent()) {
                    T surest = surestPartOf(match.get(), stretch, stretches, end);
                    found.add(surerWithin(surest, stretch).orElse(surest));
                    end -= stretch.statements().size() - 1;
                    break;
                }
            }
        }
    }

    /** {@code n = size + 1} before a sound loop, or a cap after it, makes another function and not a faulty one. */
    private T surestPartOf(T whole, Stretches.Stretch stretch, Stretches stretches, int end) {
        List<Stmt> work = stretch.statements().stream()
                .filter(part -> steps.areIn(part) && part.subtree().stream().anyMatch(Snippet::branches))
                .toList();
        T surest = whole;
        for (int back = 0; back < stretch.statements().size(); back++) {
            for (Stretches.Stretch part : stretches.endingAt(end - back)) {
                if (surest.doubt() > 0
                        && work.stream()
                                .allMatch(step -> part.statements().stream().anyMatch(step::is))) {
                    T other = offer(part.statements(), part.result()).orElse(surest);
                    surest = other.doubt() < surest.doubt() ? other : surest;
                }
            }
        }
        return surest;
    }

    /** A sound loop in one branch, or a conversion under a cap, leaves the rest to be another function too. */
    private Optional<T> surerWithin(T whole, Stretches.Stretch stretch) {
        Snippets<T> inner = new Snippets<>(cache, recogniser);
        if (whole.doubt() > 0) {
            stretch.statements().forEach(statement -> statement.children().forEach(inner::visit));
        }
        return inner.found.stream()
                .filter(part -> part.doubt() < whole.doubt()
                        && (part.snippet().loops() || part.snippet().converts()))
                .findFirst();
    }

    private boolean isSpent() {
        return offers >= MOST_OFFERS || nodesRead > MOST_NODES_READ;
    }

    private Optional<T> offer(List<? extends Node> code, @Nullable Variable result) {
        int size = code.get(code.size() - 1).endIndex() - code.get(0).site().index();
        nodesRead += size;
        int loops = 0;
        for (Node part : code) {
            loops += part.all(Stmt.Loop.class).size();
        }
        Optional<Snippet> snippet =
                isSpent() || size > LARGEST || loops > MOST_LOOPS ? Optional.empty() : cache.snippetOf(code, result);
        offers += snippet.isPresent() ? 1 : 0;
        return snippet.flatMap(recogniser);
    }

    /** Whether an expression has the look of a finished computation rather than a part of one. */
    private boolean mayBeWhole(Expr expression) {
        boolean isCast = expression instanceof Expr.Cast cast && cast.explicit();
        if (steps.converts(expression)) {
            if (expression instanceof Expr.Call call) {
                return Calls.converts(call)
                        || (call.target() != null && call.type().isIntegral());
            }
            return expression.type().isIntegral()
                    && (isCast
                            || (expression instanceof Expr.Binary sum
                                    && sum.operator().isAdditive()));
        } else if (!expression.type().isIntegral()) {
            return false;
        } else if (expression instanceof Expr.ArrayAccess lookup) {
            return lookup.index().all(Expr.Binary.class).stream().anyMatch(part -> part.is(Operator.MULTIPLY));
        } else if (expression instanceof Expr.Conditional || expression instanceof Expr.Switch) {
            return true;
        }
        boolean isTop = isCast
                || (expression instanceof Expr.Binary binary
                        && !(binary.parent() instanceof Expr.Binary outer && outer.is(binary.operator())));
        // Even a swap of two bytes takes two steps, and only its cast shows that there are no more.
        return isTop
                && steps.count(expression)
                                + expression.all(Expr.Call.class).stream()
                                        .filter(Calls::isHelper)
                                        .count()
                        >= (isCast ? 2 : 3);
    }
}

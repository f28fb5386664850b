package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Offers the snippets of a routine to a recogniser, larger ones first, and none that lies in one it has taken. */
public final class Snippets<T> {
    /** The JDK's methods, besides logarithms, that give away a number's highest bit. */
    public static final Set<String> CONVERSIONS = Set.of(
            "getExponent",
            "doubleToLongBits",
            "doubleToRawLongBits",
            "floatToIntBits",
            "floatToRawIntBits",
            "toBinaryString");

    /** Setting up a run takes time in the routine's size, so their number has a bound. */
    private static final int MOST_OFFERS = 400;

    /** Bounds the work on code that turns out to be no snippet at all. */
    private static final int MOST_NODES_READ = 300_000;

    private static final int LARGEST_EXPRESSION = 500;
    private static final int LARGEST_STRETCH = 2000;

    /** A snippet and what it was recognised as. */
    public record Match<T>(Snippet snippet, T meaning) {}

    /** Tells what a snippet computes. */
    public interface Recogniser<T> {
        Optional<T> recognise(Snippet snippet);

        /** Whether a shorter snippet that does all the branching of this one should be taken instead, if one is known. */
        default boolean isDoubtful(Snippet snippet, T meaning) {
            return false;
        }
    }

    private final Flow flow;
    private final SnippetCache cache;
    private final Hints hints;
    private final Recogniser<T> recogniser;
    private final List<Match<T>> matches = new ArrayList<>();
    private int offersLeft = MOST_OFFERS;
    private int nodesRead;

    private Snippets(Flow flow, SnippetCache cache, Recogniser<T> recogniser) {
        this.flow = flow;
        this.cache = cache;
        this.hints = cache.hints;
        this.recogniser = recogniser;
    }

    public static <T> List<Match<T>> find(Flow flow, Routine routine, Recogniser<T> recogniser) {
        Snippets<T> search = new Snippets<>(flow, flow.snippetsOf(routine), recogniser);
        if (search.hints.areIn(routine.body())) {
            search.visit(routine.body());
        }
        return search.matches;
    }

    private void visit(Node node) {
        if (offersLeft <= 0 || (!matches.isEmpty() && isTaken(node))) {
            return;
        }
        if (node instanceof Expr expression) {
            if (mayBeWhole(expression) && take(offer(List.of(expression), null))) {
                return;
            }
        } else if (node instanceof Stmt.Block block) {
            search(block.statements());
        } else if (node instanceof Stmt.Case branch) {
            search(branch.body());
        } else if (node instanceof Stmt.Loop loop
                && !(node.parent() instanceof Stmt.Block || node.parent() instanceof Stmt.Case)) {
            search(List.of(loop));
        }
        for (Node child : node.children()) {
            if (hints.areIn(child) || hints.roundsIn(child)) {
                visit(child);
            }
        }
    }

    private boolean isTaken(Node node) {
        return matches.stream()
                .anyMatch(match -> match.snippet().code().stream().anyMatch(node::is));
    }

    private void search(List<Stmt> statements) {
        if (statements.isEmpty() || !hints.areIn(statements.get(0), statements.get(statements.size() - 1))) {
            return;
        }
        Stretches stretches = cache.stretchesOf(statements);
        for (int end = statements.size() - 1; end >= 0 && offersLeft > 0; end--) {
            Optional<Match<T>> match = firstMatch(stretches.endingAt(end));
            if (match.isPresent()) {
                int last = end;
                take(
                        isDoubtful(match.get())
                                ? surerPartOf(match.get().snippet(), stretches, last)
                                        .or(() -> match)
                                : match);
                end -= match.get().snippet().code().size() - 1;
            }
        }
    }

    private Optional<Match<T>> firstMatch(List<Stretches.Stretch> stretches) {
        for (Stretches.Stretch stretch : stretches) {
            Optional<Match<T>> match = offer(stretch.statements(), stretch.result());
            if (match.isPresent()) {
                return match;
            }
        }
        return Optional.empty();
    }

    /** {@code n = size + 1} before a sound loop, or a cap after it, makes another function and not a faulty one. */
    private Optional<Match<T>> surerPartOf(Snippet doubtful, Stretches stretches, int last) {
        List<? extends Node> work = doubtful.code().stream()
                .filter(part -> hints.areIn(part) && Snippet.branches(part))
                .toList();
        return IntStream.range(0, doubtful.code().size())
                .mapToObj(back -> stretches.endingAt(last - back))
                .flatMap(List::stream)
                .filter(stretch -> work.stream()
                        .allMatch(part -> stretch.statements().stream().anyMatch(part::is)))
                .flatMap(stretch -> offer(stretch.statements(), stretch.result()).stream())
                .filter(match -> !isDoubtful(match))
                .findFirst();
    }

    private boolean isDoubtful(Match<T> match) {
        return recogniser.isDoubtful(match.snippet(), match.meaning());
    }

    private boolean take(Optional<Match<T>> match) {
        match.ifPresent(matches::add);
        return match.isPresent();
    }

    private Optional<Match<T>> offer(List<? extends Node> code, @Nullable Variable result) {
        int size = code.get(code.size() - 1).endIndex() - code.get(0).site().index();
        nodesRead += size;
        if (nodesRead > MOST_NODES_READ) {
            offersLeft = 0;
        }
        if (offersLeft <= 0 || size > LARGEST_STRETCH) {
            return Optional.empty();
        }
        return cache.snippetOf(code, result).flatMap(snippet -> {
            offersLeft--;
            return recogniser.recognise(snippet).map(meaning -> new Match<>(snippet, meaning));
        });
    }

    /** Whether an expression has the look of a finished computation rather than a part of one. */
    private boolean mayBeWhole(Expr expression) {
        if (expression.size() > LARGEST_EXPRESSION || (expression instanceof Expr.Cast cast && !cast.explicit())) {
            return false;
        } else if (Hints.rounds(expression) || hints.converts(expression)) {
            return endsConversion(expression);
        }
        int steps = expression.type().isIntegral() ? hints.steps(expression) : 0;
        if (expression instanceof Expr.Binary binary) {
            return steps > 1 && !(binary.parent() instanceof Expr.Binary outer && outer.is(binary.operator()));
        } else if (expression instanceof Expr.ArrayAccess lookup) {
            return steps > 0
                    && lookup.index().all(Expr.Binary.class).stream().anyMatch(part -> part.is(Operator.MULTIPLY));
        }
        return expression instanceof Expr.Cast
                ? steps > 1
                : steps > 0 && (expression instanceof Expr.Conditional || expression instanceof Expr.Switch);
    }

    private boolean endsConversion(Expr expression) {
        if (expression instanceof Expr.Binary binary) {
            return binary.type().isIntegral()
                    && binary.operator().isAdditive()
                    && flow.constant(binary.right()).isPresent();
        }
        return Hints.rounds(expression)
                || (expression.type().isIntegral()
                        && (expression instanceof Expr.Cast
                                || (expression instanceof Expr.Call call
                                        && (SnippetCalls.measuresDigits(call)
                                                || call.name().equals("getExponent")))));
    }
}

package dev.bitlint.rules.intrinsic;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * No small set of classes decides a count of ones, so its proof is by induction over a loop. If all that a round knows
 * of the word is one bit and how it compares with zero, and all that it keeps is a sum, then rounds that look alike
 * add the same. The samples have run every kind of round, in every position.
 */
final class CountingLoop {
    private CountingLoop() {}

    static boolean is(Snippet snippet) {
        Flow flow = snippet.flow();
        List<Stmt.Loop> loops = snippet.all(Stmt.Loop.class);
        if (loops.size() != 1) {
            return false;
        }
        Stmt.Loop loop = loops.get(0);
        List<Expr.Assign> stores = loop.all(Expr.Assign.class);
        Set<Variable> words = new HashSet<>();
        Set<Variable> sums = new HashSet<>();
        for (Expr.Assign store : stores) {
            Term value = flow.term(store.value());
            Variable target = Variable.namedBy(store.target()).orElseThrow();
            Pattern old = readOf(target::equals);
            boolean runsEachRound = Nesting.runsEachRound(store, loop);
            if (runsEachRound
                    && and(old, plus(old, -1)).or(scaledDown(old, "bits")).matches(value)) {
                words.add(target);
            } else if (!add(old, any()).matches(value)) {
                return false;
            } else if (!(runsEachRound && plus(old, 1).matches(value) && isCompared(flow, loop, target))) {
                sums.add(target);
            }
        }
        Term input = flow.term(snippet.input());
        Pattern word = words.isEmpty() ? same(input) : readOf(words::contains);
        Pattern place = readOf(variable -> !words.contains(variable) && !sums.contains(variable));
        Pattern bit = and(word.or(shiftRight(word, place)), constant(1)).or(and(word, shiftLeft(constant(1), place)));
        Pattern seen = bit.or(word).or(place);
        Pattern limit = constant(0).or(constant(1));
        Pattern test = equality(bit, limit)
                .or(equality(seen, constant(0)))
                .or(ordering(seen, constant(0)))
                .or(ordering(place, constant("rounds")));
        Pattern gain = add(readOf(sums::contains), constant(1).or(bit));
        return words.size() <= 1
                && sums.size() == 1
                && !snippet.has(node -> !loop.contains(node) && computes(node))
                && loop.subtree().stream().noneMatch(CountingLoop::jumps)
                && loop.all(Expr.Binary.class).stream()
                                .map(flow::term)
                                .filter(bit::matches)
                                .count()
                        <= 1
                && conditionsOf(loop).map(flow::term).allMatch(test::matches)
                && stores.stream()
                        .filter(store ->
                                sums.contains(Variable.namedBy(store.target()).orElseThrow()))
                        .allMatch(store -> gain.matches(flow.term(store.value())));
    }

    private static Pattern readOf(Predicate<Variable> variable) {
        return any().where(term -> term.variable().filter(variable).isPresent());
    }

    private static boolean isCompared(Flow flow, Stmt.Loop loop, Variable counter) {
        return loop.condition() != null
                && ordering(readOf(counter::equals), any()).matches(flow.term(loop.condition()));
    }

    private static boolean computes(Node node) {
        return node instanceof Expr.Binary
                || node instanceof Expr.Unary
                || node instanceof Expr.Call
                || node instanceof Expr.ArrayAccess
                || Snippet.branches(node);
    }

    private static boolean jumps(Node node) {
        return node instanceof Stmt.Break
                || node instanceof Stmt.Continue
                || node instanceof Stmt.Return
                || node instanceof Stmt.Switch
                || node instanceof Expr.Conditional;
    }

    private static Stream<Expr> conditionsOf(Stmt.Loop loop) {
        return Stream.concat(
                Stream.ofNullable(loop.condition()),
                loop.all(Stmt.If.class).stream().map(Stmt.If::condition));
    }
}

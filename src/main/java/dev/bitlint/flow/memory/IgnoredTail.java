package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Looks for any sign that somebody has thought of the bytes after a loop's last word. */
final class IgnoredTail {
    private IgnoredTail() {}

    /** True if the routine neither goes on to them, nor tells its caller where they begin, nor rules them out. */
    static boolean areIgnored(Flow flow, Lane lane, Sweep.Bound bound) {
        Stmt loop = lane.sweep().loop();
        Routine routine = loop.routine();
        Set<Quantity> lengths = Ranges.lengthIn(bound.slack()).quantities();
        Set<Variable> range = new HashSet<>();
        Stream.concat(
                        Stream.concat(Stream.of(bound.test()), lengths.stream().map(Quantity::node)),
                        lane.sweep().accesses().stream()
                                .flatMap(access -> Stream.of(access.storage(), access.offset()))
                                .filter(Objects::nonNull))
                .flatMap(part -> Objects.requireNonNull(part).all(Expr.class).stream())
                .forEach(part -> Variable.namedBy(part).ifPresent(range::add));
        boolean comesFromCaller = lengths.stream().allMatch(quantity -> isGiven(quantity.node()));
        return comesFromCaller
                && Nesting.loopAround(loop).isEmpty()
                && routine.nodes().stream()
                        .filter(node -> !loop.contains(node))
                        .noneMatch(node -> isSign(flow, node, loop, range))
                && References.callsOf(routine).stream()
                        .noneMatch(call -> call.routine().nodes().stream()
                                .anyMatch(node -> node.isLoop() || mayTakeRemainder(node)));
    }

    /** A length that a field holds, or that a helper computes, may well be rounded. */
    private static boolean isGiven(Node length) {
        return length instanceof Expr.LocalAccess access
                ? access.isParameter()
                : length instanceof Expr.Call call
                        && JdkMethods.isOfJdk(call)
                        && !call.name().equals("remaining")
                        && call.children().stream()
                                .allMatch(part ->
                                        isGiven(part instanceof Expr.ArrayLength measured ? measured.array() : part));
    }

    private static boolean isSign(Flow flow, Node node, Stmt loop, Set<Variable> range) {
        if (node.isBefore(loop)) {
            return mayTakeRemainder(node)
                    || node.isLoop()
                    || Accesses.of(flow, node).isPresent()
                    || (node instanceof Expr.Call call
                            && call.parent() instanceof Stmt.Evaluate
                            && !call.method().owner().is("java.util.Objects"));
        }
        return node instanceof Expr expression
                && Variable.namedBy(expression).filter(range::contains).isPresent()
                && (expression.type().isIntegral() || !(expression.parent() instanceof Stmt.Return));
    }

    /** A division's remainder, but not a length that is rounded down. */
    private static boolean mayTakeRemainder(Node node) {
        return node instanceof Expr.Binary binary
                && (binary.is(Operator.REMAINDER)
                        || (binary.is(Operator.AND)
                                && !(binary.right().uncast() instanceof Expr.Unary
                                        || binary.right().text().startsWith("-"))));
    }
}

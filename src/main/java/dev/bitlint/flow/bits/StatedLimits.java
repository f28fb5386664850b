package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Finds the code in which an author says how far a number may go. A bound that merely follows from arithmetic is no such code. */
final class StatedLimits {

    private StatedLimits() {}

    /** The test of a loop around a node that steps a counter to a constant, or to a number with a stated limit. */
    static Optional<Expr.Binary> ofLoopAround(Flow flow, Node inside) {
        for (Node above = inside.parent(); above != null; above = above.parent()) {
            if (above instanceof Stmt.Loop loop && loop.condition() != null) {
                for (Expr.Binary test : loop.condition().all(Expr.Binary.class)) {
                    if (test.operator().isComparison()
                            && (counts(flow, loop, test.left(), test.right())
                                    || counts(flow, loop, test.right(), test.left()))) {
                        return Optional.of(test);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static boolean counts(Flow flow, Stmt.Loop loop, Expr counter, Expr bound) {
        return counter.all(Expr.LocalAccess.class).stream()
                        .flatMap(access -> access.local().assignments().stream())
                        .anyMatch(step -> loop.contains(step)
                                && step.value().uncast() instanceof Expr.Binary sum
                                && sum.operator().isAdditive()
                                && flow.constant(sum.right()).isPresent())
                && bound.type().isIntegral()
                && (flow.value(bound).isConstant() || of(flow, bound).isPresent());
    }

    /** The guard, the mask or the call that limits a number, seen through arithmetic with constants. */
    static Optional<Expr> of(Flow flow, Expr number) {
        Expr origin = flow.localDefinition(number);
        if (origin instanceof Expr.Binary operation) {
            return ofOperation(flow, operation);
        } else if (origin instanceof Expr.Cast cast) {
            return of(flow, cast.operand());
        } else if (origin instanceof Expr.Call call) {
            return Optional.<Expr>of(call).filter(any -> JdkMethods.isOfJdk(call) && statesLimit(flow, call));
        } else if (origin instanceof Expr.FieldAccess access && access.field().has(Trait.FINAL)) {
            List<Expr.Assign> writes = Assignments.of(access.field());
            return writes.size() == 1 && writes.get(0).value().uncast() instanceof Expr.LocalAccess parameter
                    ? guardOf(flow, parameter)
                    : Optional.empty();
        }
        return origin instanceof Expr.LocalAccess access ? guardOf(flow, access) : Optional.empty();
    }

    /** The lesser of two numbers that vary is as much a matter of arithmetic as they are. */
    private static boolean statesLimit(Flow flow, Expr.Call call) {
        return switch (call.name()) {
            case "ordinal", "nextInt" -> true;
            case "min" ->
                call.arguments().stream().anyMatch(bound -> flow.value(bound).isConstant());
            default -> false;
        };
    }

    private static Optional<Expr> ofOperation(Flow flow, Expr.Binary operation) {
        boolean startsConstant = flow.constant(operation.left()).isPresent();
        long right = flow.constant(operation.right()).orElse(0);
        if (isCut(operation) && right == (operation.is(Operator.AND) ? Long.SIZE - 1 : Long.SIZE)) {
            return Optional.of(operation);
        }
        boolean isLinear = operation.operator().isAdditive()
                || operation.is(Operator.MULTIPLY)
                || (operation.is(Operator.SHIFT_LEFT) && !startsConstant);
        return isLinear && (startsConstant || flow.constant(operation.right()).isPresent())
                ? of(flow, startsConstant ? operation.right() : operation.left())
                        .filter(limit -> !isCut(limit) || !operation.operator().isAdditive())
                : Optional.empty();
    }

    /** A mask or a remainder limits the distance itself. In {@code 64 - (n & 63)} other code mostly rules out the edge. */
    private static boolean isCut(Expr limit) {
        return limit instanceof Expr.Binary cut && (cut.is(Operator.AND) || cut.is(Operator.REMAINDER));
    }

    private static Optional<Expr> guardOf(Flow flow, Expr.LocalAccess read) {
        if (!read.local().isNeverAssigned()) {
            return Optional.empty();
        }
        for (Expr.LocalAccess earlier : read.local().accesses()) {
            if (earlier.isBefore(read) && Uses.of(earlier) instanceof Expr use && isGuard(flow, use)) {
                return Optional.of(use);
            }
        }
        return Optional.empty();
    }

    private static boolean isGuard(Flow flow, Expr use) {
        if (use instanceof Expr.Call call) {
            return call.parent() instanceof Stmt.Evaluate
                    && !call.routine().has(Trait.PRIVATE)
                    && !JdkMethods.isOfJdk(call);
        }
        return use instanceof Expr.Binary test
                && test.operator().isComparison()
                && !test.operator().isEquality()
                && Comparison.of(flow, test)
                        .map(bound -> bound.constant() >= Integer.BYTES)
                        .orElseGet(() ->
                                flow.constant(flow.definition(test.right())).isPresent());
    }

    /**
     * What a distance is at the last value that an assertion or a throwing guard lets through. This needs no bound at
     * the other end, and takes an overridable method at its word.
     */
    static OptionalLong atEdgeOf(Flow flow, Expr guard, Expr distance) {
        if (!(guard instanceof Expr.Binary test && test.left().written() instanceof Expr.LocalAccess checked)) {
            return OptionalLong.empty();
        }
        Stmt statement = test.enclosing(Stmt.class).orElseThrow();
        boolean rejects = statement instanceof Stmt.If choice
                && !choice.then().all(Stmt.Throw.class).isEmpty();
        boolean isInclusive = rejects
                ? test.is(Operator.GREATER)
                : statement instanceof Stmt.Assert && test.is(Operator.LESS_OR_EQUAL);
        // Any further test of the variable, but for one of its sign, may deal with the edge.
        boolean isOnlyTest = checked.local().accesses().stream()
                .allMatch(access -> !(Uses.of(access) instanceof Expr.Binary other
                                && other.operator().isComparison())
                        || other.is(test)
                        || Comparison.of(flow, other)
                                .filter(sign -> sign.splitsAt(0))
                                .isPresent());
        OptionalLong edge =
                isInclusive && isOnlyTest ? flow.constant(flow.definition(test.right())) : OptionalLong.empty();
        if (edge.isEmpty()) {
            return edge;
        }
        Datum last = Datum.of(Value.constant(checked.type().width(), edge.getAsLong()));
        Value value = Folding.of(
                        flow.localDefinition(distance), part -> flow.same(part, checked) ? last : Datum.unknown())
                .as(distance.type());
        return value.isConstant() ? OptionalLong.of(value.constant()) : OptionalLong.empty();
    }
}

package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Where a routine does the things that functions of bits are made of. Only such code is worth running. */
final class Steps {
    private static final int FEWEST_RUNGS = 6;
    private static final int MOST_COUNTED = 8;

    private final BitSet steps = new BitSet();
    private final BitSet conversions = new BitSet();
    private final boolean recurses;

    /** Takes these calls for a routine's only steps. */
    Steps(List<Expr.Call> calls) {
        recurses = calls.stream().anyMatch(call -> call.enclosingLoop().isEmpty());
        calls.forEach(call -> steps.set(call.site().index()));
    }

    Steps(Flow flow, Routine routine) {
        Stmt body = routine.body();
        recurses = body.all(Expr.Call.class).stream().anyMatch(Calls::isRecursive);
        List<Expr> bounds = new ArrayList<>();
        for (Expr.Binary operation : body.all(Expr.Binary.class)) {
            if (operation.operator().isComparison()) {
                bounds.addAll(operation.children());
            } else if (isStep(flow, operation, recurses)) {
                steps.set(operation.site().index());
            }
        }
        body.all(Stmt.Case.class).forEach(branch -> bounds.addAll(branch.labels()));
        markRungs(flow, bounds);
        for (Expr.Call call : body.all(Expr.Call.class)) {
            conversions.set(call.site().index(), Calls.converts(call));
        }
        // Without a call, floating-point arithmetic only scales a number.
        for (Expr.Cast cast : conversions.isEmpty() ? List.<Expr.Cast>of() : body.all(Expr.Cast.class)) {
            conversions.set(
                    cast.site().index(),
                    cast.type().isIntegral() && cast.operand().type().isFloating());
        }
    }

    /** Any shift, and a halving, a doubling or a changing mask that is repeated. */
    private static boolean isStep(Flow flow, Expr.Binary operation, boolean recurses) {
        if (operation.operator().isShift()) {
            return !operation.all(Expr.LocalAccess.class).isEmpty()
                    || flow.term(operation).constant().isEmpty();
        }
        boolean scales = operation.is(Operator.MULTIPLY) || operation.is(Operator.DIVIDE);
        if (!(scales || (operation.is(Operator.AND) && operation.type().isIntegral()))
                || !(recurses || operation.enclosingLoop().isPresent())) {
            return false;
        }
        return scales
                ? flow.term(operation.left().uncast()).isConstant(2)
                        || flow.term(operation.right().uncast()).isConstant(2)
                : !isFixed(operation.left()) && !isFixed(operation.right());
    }

    /** Whether it is made of constants. This needs no graph. */
    private static boolean isFixed(Expr value) {
        if (value instanceof Expr.LocalAccess read) {
            Expr initial = read.local().initializer();
            return initial != null
                    && read.local().isNeverAssigned()
                    && initial.all(Expr.LocalAccess.class).isEmpty()
                    && isFixed(initial);
        } else if (value instanceof Expr.Binary operation) {
            return isFixed(operation.left()) && isFixed(operation.right());
        } else if (value instanceof Expr.Cast cast) {
            return isFixed(cast.operand());
        }
        return value instanceof Expr.Literal
                || (value instanceof Expr.FieldAccess access && access.field().constant() != null);
    }

    /** A ladder may do nothing but compare with one power of two after another. */
    private void markRungs(Flow flow, List<Expr> bounds) {
        BitSet rungs = new BitSet();
        long powers = 0;
        for (Expr bound : bounds.size() < FEWEST_RUNGS ? List.<Expr>of() : bounds) {
            long number = isFixed(bound) ? flow.term(bound).constant().orElse(0) : 0;
            if (number > 0 && (Long.bitCount(number) == 1 || Long.bitCount(number + 1) == 1)) {
                rungs.set(bound.site().index());
                powers |= Long.highestOneBit(number + 1);
            }
        }
        if (Long.bitCount(powers) >= FEWEST_RUNGS) {
            steps.or(rungs);
        }
    }

    /** How many steps lie in a node, up to a handful. */
    int count(Node node) {
        int count = 0;
        int at = steps.nextSetBit(node.site().index());
        for (; at >= 0 && at < node.endIndex() && count < MOST_COUNTED; at = steps.nextSetBit(at + 1)) {
            count++;
        }
        return count;
    }

    /** Whether it goes by way of a floating-point number or a string. */
    boolean converts(Node node) {
        int at = conversions.nextSetBit(node.site().index());
        return at >= 0 && at < node.endIndex();
    }

    /** How many steps it stands for, of which a function needs two. A conversion, and a step that is repeated, count twice. */
    int weight(Node node) {
        int count = count(node);
        boolean isRepeated =
                count == 1 && (recurses || !node.all(Stmt.Loop.class).isEmpty());
        return isRepeated || converts(node) ? count + 2 : count;
    }

    boolean areIn(Node node) {
        return count(node) > 0 || converts(node);
    }
}

package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.BitLayout;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** The part of {@link ImpossibleBitTest} that finds masks and shifts which leave nothing of a value. */
final class LostBits {
    private LostBits() {}

    static void checkMask(Expr.Binary and, Check check) {
        Flow flow = check.flow();
        Value left = BitLayout.of(flow, and.left(), Reach.ROUTINE);
        Value right = BitLayout.of(flow, and.right(), Reach.ROUTINE);
        if ((left.possibleOnes() & right.possibleOnes()) != 0) {
            CutOffBits.checkTest(and, right, check);
            checkClearedFlags(and, check);
            if (isJoining(flow, and)) {
                reportAndForOr(
                        and, quote(and) + " masks one field with another, where `|` would join them", false, check);
            }
            return;
        }
        if (BitLayout.hasZeroSetting(flow, and)
                || and.enclosing(Stmt.Assert.class).isPresent()) {
            return;
        }
        if (left.possibleOnes() == 0 || right.possibleOnes() == 0) {
            if ((isZeroLiteral(flow, and.left()) || isZeroLiteral(flow, and.right()))
                    && left.isConstant() != right.isConstant()
                    && !and.isCompound()) {
                check.warning(and, quote(and) + " is always 0");
            }
            checkClearedFlags(and, check);
        } else if (left.isConstant() == right.isConstant()
                ? !left.isConstant() || areFlags(and, left, right)
                : isMaskMisplaced(flow, and, left.isConstant() ? and.left() : and.right())) {
            String message = quote(and) + " is always 0: its two sides have no bit in common";
            if (left.isConstant() == right.isConstant()) {
                reportAndForOr(and, message, true, check);
            } else {
                check.warning(and, message);
            }
        }
    }

    private static boolean isZeroLiteral(Flow flow, Expr operand) {
        return operand.written() instanceof Expr.Literal && flow.isConstant(operand, 0);
    }

    /** Two single bits, in {@code READ & WRITE}. Compared, or with several bits on a side, it is a setting under test. */
    private static boolean areFlags(Expr.Binary and, Value left, Value right) {
        if (and.left().written() instanceof Expr.Literal && and.right().written() instanceof Expr.Literal) {
            return Long.bitCount(left.possibleOnes() | right.possibleOnes()) == 2;
        }
        return Long.bitCount(left.possibleOnes()) == 1
                && Long.bitCount(right.possibleOnes()) == 1
                && and.left().written() instanceof Expr.FieldAccess first
                && and.right().written() instanceof Expr.FieldAccess second
                && first.field().owner().equals(second.field().owner())
                && !Uses.isCompared(and);
    }

    /** A value that is merely small may be split into more bytes than it has, and may be checked for being small. */
    private static boolean isMaskMisplaced(Flow flow, Expr.Binary and, Expr mask) {
        Expr value = and.other(mask).written();
        if (Uses.isCompared(and)) {
            return BitLayout.of(flow, mask, Reach.ROUTINE).isPowerOfTwo() || isMadeOfBits(flow, value);
        }
        return isMadeOfBits(flow, value);
    }

    /** Whether the operators in plain view, and not the type of an operand, put its bits where they are. */
    private static boolean isMadeOfBits(Flow flow, Expr value) {
        return value instanceof Expr.Binary inner
                && (inner.is(Operator.AND) || inner.operator().isShift() || inner.is(Operator.MULTIPLY))
                && Uses.of(inner) instanceof Expr.Binary outer
                && (inner.left().written().type().bits() >= Integer.SIZE
                        || !inner.operator().isRightShift())
                && BitLayout.written(flow, outer).possibleOnes() == 0;
    }

    /** {@code hi << 8 & lo} on ints, where the two overlap at most in the sign bits of {@code lo} or in bits of which nothing is known. */
    private static boolean isJoining(Flow flow, Expr.Binary and) {
        for (Expr side : List.of(and.left(), and.right())) {
            Expr low = and.other(side).written();
            if (side.written() instanceof Expr.Binary shift
                    && shift.is(Operator.SHIFT_LEFT)
                    && and.type().is(Type.Kind.INT)
                    && flow.constant(shift.left()).isEmpty()
                    && flow.constant(low).isEmpty()) {
                long by = flow.constant(shift.right()).orElse(0);
                boolean isNextRung = low instanceof Expr.Binary next
                        && next.is(Operator.SHIFT_LEFT)
                        && by > Byte.SIZE
                        && flow.isConstant(next.right(), by - Byte.SIZE)
                        && !flow.same(next.left(), shift.left());
                if (by > 0
                        && by % Byte.SIZE == 0
                        && (isNextRung || low.type().bits() <= by || fitsBelow(flow.value(low), by))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean fitsBelow(Value value, long bit) {
        return !value.isConstant() && value.min() >= -1 && value.max() >> bit == 0;
    }

    private static void reportAndForOr(Expr.Binary and, String message, boolean sure, Check check) {
        Optional<Witness> witness =
                Witnesses.ofBits(check.flow(), and, sample -> sample.of(and.left()) | sample.of(and.right()));
        Draft draft = check.fault(and, message, sure, witness).explains(and);
        // Swapping one operator of several would leave the others wrong.
        if (!(Uses.of(and) instanceof Expr.Binary outer
                && outer.is(Operator.AND)
                && !and.site().isBracketed())) {
            draft.repair(rewrite -> rewrite.replaceOperator(and, Operator.OR));
        }
    }

    /** {@code flags &= FLAG} on flags that start as 0, and that nothing else sets. */
    private static void checkClearedFlags(Expr.Binary and, Check check) {
        Flow flow = check.flow();
        if (and.left().written() instanceof Expr.LocalAccess flags
                && Uses.targetOf(and).filter(target -> flow.same(target, flags)).isPresent()
                && flags.local().initializer() != null
                && isZeroLiteral(flow, flags.local().initializer())
                && !(and.right().uncast() instanceof Expr.Unary)
                && flags.local().assignments().stream()
                        .allMatch(step -> step.value().uncast() instanceof Expr.Binary other
                                && other.is(Operator.AND)
                                && other.left().written() instanceof Expr.LocalAccess same
                                && same.local().equals(flags.local()))) {
            reportAndForOr(
                    and, "`" + flags.local().name() + "` starts as 0, and " + quote(and) + " sets no bit", true, check);
        }
    }

    static void checkShift(Expr.Binary shift, Check check) {
        Flow flow = check.flow();
        long by = flow.constant(shift.right()).orElse(0);
        Expr shifted = shift.left().uncast();
        if (shifted instanceof Expr.LocalAccess access
                && access.local().accesses().size() == 1) {
            shifted = flow.localDefinition(access);
        }
        if (by > 0
                && by < shift.type().width()
                && shifted instanceof Expr.Binary and
                && and.is(Operator.AND)
                && !BitLayout.written(flow, and).isConstant()
                && Folding.apply(
                                        shift.operator(),
                                        BitLayout.written(flow, and)
                                                .resize(shift.type().width()),
                                        Value.constant(Integer.SIZE, by))
                                .possibleOnes()
                        == 0) {
            check.warning(shift, quote(shift) + " is always 0: the shift drops every bit that the mask keeps");
        }
    }
}

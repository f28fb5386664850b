package dev.bitlint.rules.precedence;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Sample;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.BracketOperands;
import dev.bitlint.flow.bits.Chain;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Uses;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.ToLongBiFunction;

/** The part of {@link BitPrecedence} that finds a shift or an {@code |} whose left operand is not the one that was meant. */
final class StrayOperands {
    private StrayOperands() {}

    static void checkShift(Expr.Binary shift, Check check) {
        Flow flow = check.flow();
        Expr left = shift.left().written();
        if (left.site().isBracketed()) {
            return;
        }
        if (left instanceof Expr.Cast cast && cast.narrows() && leavesOnlySign(flow, cast, shift)) {
            String message = "the cast comes before the shift, so " + quote(shift) + " has nothing of "
                    + quote(cast.operand()) + " but a sign";
            report(shift, cast.operand(), message, (sample, shifted) -> Witnesses.cut(shifted, cast.type()), check);
        } else if (left instanceof Expr.Unary not
                && not.is(Expr.Unary.Kind.COMPLEMENT)
                && clearsField(flow, not, shift)) {
            String message = "`~` comes before the shift, so " + quote(shift) + " clears all the bits below too";
            report(shift, not.operand(), message, (sample, shifted) -> ~shifted, check);
        } else if (left instanceof Expr.Binary division
                && (division.is(Operator.DIVIDE) || division.is(Operator.REMAINDER))
                && shift.is(Operator.SHIFT_LEFT)
                && division.right().text().matches("1[lL]?")) {
            String message = "`" + division.operator().symbol() + "` binds tighter than `<<`, so the divisor is 1";
            report(
                    shift,
                    division.right().written(),
                    message,
                    (sample, divisor) -> division.is(Operator.DIVIDE)
                            ? sample.of(division.left()) / divisor
                            : sample.of(division.left()) % divisor,
                    check);
        }
    }

    private static boolean leavesOnlySign(Flow flow, Expr.Cast cast, Expr.Binary shift) {
        long by = flow.constant(shift.right()).orElse(0);
        return shift.operator().isRightShift()
                && cast.type().bits() < Integer.SIZE
                && by >= cast.type().bits()
                && by < Math.min(cast.operand().type().bits(), Integer.SIZE)
                && by % Byte.SIZE == 0;
    }

    /** Whether the mask serves to update a word, and not to search it from some bit up. */
    private static boolean clearsField(Flow flow, Expr.Unary not, Expr.Binary shift) {
        if (!(shift.is(Operator.SHIFT_LEFT)
                && flow.constant(not.operand()).orElse(0) > 0
                && Uses.of(shift) instanceof Expr.Binary and
                && and.is(Operator.AND))) {
            return false;
        }
        // Below its lowest set bit a word has nothing to lose.
        if (flow.localDefinition(shift.right()) instanceof Expr.Call lowest
                && lowest.name().equals("numberOfTrailingZeros")
                && lowest.arguments().size() == 1
                && flow.same(lowest.argument(0), and.other(shift))) {
            return false;
        }
        return Uses.targetOf(and)
                        .filter(word -> flow.same(word, and.other(shift).uncast()))
                        .isPresent()
                || (Uses.of(and) instanceof Expr.Binary or && or.is(Operator.OR));
    }

    /** {@code outside} computes what stands around the brackets from the value between them. */
    private static void report(
            Expr.Binary shift, Expr operand, String message, ToLongBiFunction<Sample, Long> outside, Check check) {
        Optional<Witness> witness = Witnesses.ofBits(
                check.flow(),
                shift,
                sample -> outside.applyAsLong(
                        sample, BracketOperands.shifted(shift, operand, sample.of(operand), sample.of(shift.right()))));
        if (witness.isPresent()) {
            check.warning(shift, message)
                    .witness(witness)
                    .explains(shift)
                    .repair(rewrite -> rewrite.bracket(
                            operand.site().outerStart(), shift.site().end()));
        }
    }

    /** {@code on ? 1 : 0 << 3} and {@code on ? A : 0 | B}, where the last branch takes in what follows it. */
    static void checkChoice(Expr.Conditional choice, Check check) {
        Expr rest = choice.whenFalse().written();
        Deque<Expr.Binary> operations = new ArrayDeque<>();
        while (rest instanceof Expr.Binary operation
                && !rest.site().isBracketed()
                && (operation.is(Operator.OR) || operation.is(Operator.SHIFT_LEFT))) {
            operations.push(operation);
            rest = operation.left().written();
        }
        Expr zero = rest;
        if (operations.isEmpty()
                || !choice.type().isIntegral()
                || !check.flow().isConstant(zero, 0)
                || Chain.inner(choice.whenTrue()).isPresent()) {
            return;
        }
        Optional<Witness> witness = Witnesses.ofBits(check.flow(), choice, sample -> {
            sample.require(sample.of(choice.condition()) != 0);
            long value = sample.of(choice.whenTrue());
            for (Expr.Binary operation : operations) {
                long right = sample.of(operation.right());
                value = operation.is(Operator.OR)
                        ? value | right
                        : BracketOperands.shifted(operation, choice, value, right);
            }
            return value;
        });
        if (witness.isPresent()) {
            check.warning(
                            choice,
                            "`?:` binds loosest, so all of " + quote(choice.whenFalse())
                                    + " belongs to its last branch")
                    .witness(witness)
                    .repair(rewrite ->
                            rewrite.bracket(choice.site().start(), zero.site().end()));
        }
    }
}

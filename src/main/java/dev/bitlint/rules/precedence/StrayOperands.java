package dev.bitlint.rules.precedence;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Sample;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.shifts.Shifts;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.ToLongBiFunction;

/** The part of {@link BitPrecedence} that finds a shift or an {@code |} whose left operand is not the one that was meant. */
final class StrayOperands {
    private StrayOperands() {}

    static void checkShift(Expr.Binary written, Check check) {
        Expr left = written.left().written();
        if (left.site().isBracketed()) {
            return;
        }
        Term shift = check.flow().term(written);
        if (left instanceof Expr.Cast cast && cast.narrows() && leavesOnlySign(cast, shift)) {
            String message = "the cast comes before the shift, so " + quote(written) + " has nothing of "
                    + quote(cast.operand()) + " but a sign";
            report(written, cast.operand(), message, (sample, shifted) -> Witnesses.cut(shifted, cast.type()), check);
        } else if (left instanceof Expr.Unary not && clearsField(shift)) {
            String message = "`~` comes before the shift, so " + quote(written) + " clears all the bits below too";
            report(written, not.operand(), message, (sample, shifted) -> ~shifted, check);
        } else if (left instanceof Expr.Binary division
                && (division.is(Operator.DIVIDE) || division.is(Operator.REMAINDER))
                && written.is(Operator.SHIFT_LEFT)
                && shift.part(division.right()).isConstant(1)) {
            String message = "`" + division.operator().symbol() + "` binds tighter than `<<`, so the divisor is 1";
            ToLongBiFunction<Sample, Long> divided = (sample, divisor) -> division.is(Operator.DIVIDE)
                    ? sample.of(division.left()) / divisor
                    : sample.of(division.left()) % divisor;
            report(written, division.right().written(), message, divided, check);
        }
    }

    private static boolean leavesOnlySign(Expr.Cast cast, Term shift) {
        long by = shift.right().constant().orElse(0);
        return !shift.is(Operator.SHIFT_LEFT)
                && by >= cast.type().bits()
                && by < Math.min(cast.operand().type().bits(), Integer.SIZE)
                && by % Byte.SIZE == 0;
    }

    /** Whether the mask serves to update a word, and not to search it from some bit up. */
    private static boolean clearsField(Term shift) {
        return shiftLeft(complement(constant("field", field -> field > 0)), any())
                        .matches(shift)
                && and(it(), any("word")).around(shift, Reach.ROUTINE).anyMatch(found -> {
                    Term cleared = found.get(Patterns.WHOLE);
                    Term word = found.get("word");
                    // Below its lowest set bit a word has nothing to lose.
                    return !arithmetic("numberOfTrailingZeros", same(word)).matches(shift.right())
                            && (Mentions.updates(cleared, word)
                                    || cleared.uses(Reach.ROUTINE).stream().anyMatch(use -> use.is(Operator.OR)));
                });
    }

    /** {@code outside} computes what stands around the brackets from the value between them. */
    private static void report(
            Expr.Binary shift, Expr operand, String message, ToLongBiFunction<Sample, Long> outside, Check check) {
        Optional<Witness> witness = Witnesses.ofBits(
                check.flow(),
                shift,
                sample -> outside.applyAsLong(
                        sample,
                        Shifts.apply(shift.operator(), operand.type(), sample.of(operand), sample.of(shift.right()))));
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
                || !check.flow().term(zero).isConstant(0)
                || Chain.inner(choice.whenTrue()).isPresent()) {
            return;
        }
        Optional<Witness> witness = Witnesses.ofBits(check.flow(), choice, sample -> {
            sample.require(sample.of(choice.condition()) != 0);
            long value = sample.of(choice.whenTrue());
            for (Expr.Binary operation : operations) {
                value = Shifts.apply(operation.operator(), choice.type(), value, sample.of(operation.right()));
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

package dev.bitlint.rules.signextension;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.api.Check;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A negative byte or short that is made unsigned by adding the wrong amount, as in {@code if (b < 0) b += 255}.
 *
 * @param range the right amount
 */
record Correction(Term sum, Term negative, Term step, long range) {
    static Subscription subscription() {
        return Subscription.operator(Operator.ADD)
                .inRoutineWith(Subscription.comparison())
                .inRoutineWith(Subscription.constant(
                        step -> isNearMiss(step, 1 << Byte.SIZE) || isNearMiss(step, 1 << Short.SIZE)));
    }

    private static boolean isNearMiss(long step, long range) {
        return step == range - 1 || step == range / 2 || step == range / 2 - 1;
    }

    static Optional<Correction> of(Term widened) {
        int size = widened.expression().unwidened().type().bits();
        long range = 1L << size;
        return size >= Integer.SIZE
                ? Optional.empty()
                : widened.uses(Reach.ROUTINE).stream()
                        .filter(use -> use.is(Operator.ADD)
                                && isNearMiss(
                                        use.other().orElseThrow().constant().orElse(0), range))
                        .map(use -> new Correction(
                                use.operation().orElseThrow(),
                                use.operand(),
                                use.other().orElseThrow(),
                                range))
                        .filter(correction ->
                                correction.isWrong(widened.expression().routine()))
                        .findFirst();
    }

    /** A table may be laid out to match whatever is added, and a sum that is cut back is not meant to be unsigned. */
    private boolean isWrong(Routine routine) {
        return sum.expression().routine().equals(routine)
                && negative.guards().stream()
                        .flatMap(guard -> guard.relationOf(negative).stream())
                        .anyMatch(test -> test.greatest().equals(OptionalLong.of(-1)))
                && sum.uses(Reach.ROUTINE).stream().noneMatch(UnsignedUses::isIndex)
                && UsedBits.any(sum, -range, Reach.ROUTINE);
    }

    void report(Check check) {
        Expr code = sum.expression();
        Witnesses.of(check.flow(), code, sample -> sample.of(negative) + range)
                .ifPresent(witness -> check.warning(
                                code,
                                "a negative " + quote(negative.expression()) + " becomes unsigned by adding " + range
                                        + ", not " + step.constant().orElseThrow())
                        .witness(Optional.of(witness))
                        .repair(rewrite -> rewrite.replace(step.expression(), Code.atom(Long.toString(range)))));
    }
}

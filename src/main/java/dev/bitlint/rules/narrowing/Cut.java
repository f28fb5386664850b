package dev.bitlint.rules.narrowing;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.Optional;

/** A narrowing cast, written or implied by a compound assignment. */
record Cut(Term result, Expr.Cast cast) {
    /** The number before the cast. */
    Term whole() {
        return result.part(cast.operand());
    }

    int size() {
        return cast.type().bits();
    }

    /** Whether a number may be too large for the cast, and nothing shows that its author saw to that. */
    boolean mayLose(Term number) {
        return !fits(number.localValue())
                && number.guards().stream().noneMatch(guard -> limits(guard, number))
                && !isTakenAsBits(number)
                && !fits(number.value());
    }

    /** As a signed or an unsigned number. One that is only bounded above is a size that was checked. */
    private boolean fits(Value value) {
        return value.max() <= Value.allBits(size());
    }

    /** It is a piece of a word, a hash, a part of one or a random number, or its other pieces are taken as well. */
    private boolean isTakenAsBits(Term number) {
        Pattern itself = any().where(number::isAlike);
        return number.as(Expr.Binary.class)
                        .filter(made ->
                                made.operator().isBitwise() || made.operator().isShift())
                        .isPresent()
                || shiftRight(itself, any())
                        .or(and(itself, any()))
                        .firstOf(result.neighbours())
                        .isPresent()
                || number.isNamedAs(Role.HASH, Reach.ROUTINE)
                || Role.HASH.isNamedBy(cast.routine().name())
                || Negativity.of(number)
                        .filter(reason -> reason.is(Negativity.Kind.HASH) || reason.is(Negativity.Kind.RANDOM))
                        .isPresent();
    }

    /** A comparison with a constant shows in the number's value. Any other may be a limit, unless it bounds it below. */
    private static boolean limits(Guard guard, Term number) {
        return guard.kind() != Guard.Kind.CALL
                && guard.relationOf(number)
                        .map(relation -> relation.operator() == Operator.EQUAL
                                || ((relation.operator() == Operator.LESS
                                                || relation.operator() == Operator.LESS_OR_EQUAL)
                                        && relation.right().unwidened().type().bits() < Long.SIZE))
                        .orElse(true);
    }

    /** Whether the routine cuts the same number to a byte or a short of another size too, so that each size is chosen. */
    boolean isOneOfSeveralSizes() {
        return cast.routine().body().all(Expr.Cast.class).stream()
                .anyMatch(other -> other.narrows()
                        && other.type().bits() < Integer.SIZE
                        && other.type().bits() != size()
                        && result.part(other.operand()).isAlike(whole()));
    }

    /** A number from {@code least} up that does not survive. */
    Optional<Witness> witness(Flow flow, long least) {
        return Witnesses.shownAs(flow, cast.operand().type(), cast, sample -> {
            sample.require(sample.of(cast.operand()) >= least);
            return sample.of(cast.operand());
        });
    }

    /** Drops the cast, if its result is at once widened again. */
    void repair(Draft draft) {
        if (cast.explicit()
                && cast.parent() instanceof Expr.Cast back
                && back.type().bits() >= cast.operand().type().bits()) {
            draft.repair(
                    rewrite -> rewrite.replace(cast, Code.of(cast.operand()).unbracketed()));
        }
    }
}

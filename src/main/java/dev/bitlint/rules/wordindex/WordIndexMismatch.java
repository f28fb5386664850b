package dev.bitlint.rules.wordindex;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** A position that is split into an element and a bit by two different word sizes. */
public final class WordIndexMismatch implements Rule {
    @Override
    public String id() {
        return "word-index-mismatch";
    }

    @Override
    public List<Subscription> subscriptions() {
        return List.of(
                Subscription.operator(operator -> operator.isBitwise() || operator.isRightShift()),
                Subscription.node(Expr.Assign.class)
                        .containing(Subscription.shift())
                        .containing(Subscription.arrayAccess()));
    }

    @Override
    public void check(Node node, Check check) {
        for (Packing packing : Packing.in(check.flow().term((Expr) node))) {
            if (isWrong(packing)) {
                report(packing, (Expr) node, check);
            }
        }
    }

    private static boolean isWrong(Packing packing) {
        long perWord = packing.perWord();
        long places = packing.places();
        // An int shift on a long is another rule's, and so small a quotient picks no word.
        boolean isIntShift = perWord == packing.room() && places < perWord;
        if ((perWord == places && places <= packing.room())
                || (!packing.isExplicit() && (isIntShift || perWord * packing.fieldBits() < Byte.SIZE))) {
            return false;
        }
        long fewest = Math.min(packing.room(), Math.min(perWord, places));
        // Where the two splits agree, only the places that are in use have to fit.
        Value used = (perWord == places ? packing.shift().right() : packing.position()).value();
        return !(used.isNonNegative() && used.max() < fewest * (perWord == places ? packing.fieldBits() : 1))
                && !usesSkippedBits(packing);
    }

    /** The bits of the position that neither the quotient nor the shift takes may choose between arrays. */
    private static boolean usesSkippedBits(Packing packing) {
        long skipped = packing.perWord() - packing.places();
        return skipped > 0
                && and(same(packing.position()), constant(skipped))
                        .firstOf(packing.shift().neighbours())
                        .isPresent();
    }

    private static void report(Packing packing, Expr operation, Check check) {
        boolean blamesPlace = packing.perWord() == packing.room();
        Term culprit = blamesPlace
                ? (packing.isExplicit() ? packing.reduced().uncast() : packing.shift())
                : packing.quotient();
        String message = quote(packing.quotient().expression()) + " puts " + packing.perWord()
                + (packing.fieldBits() == 1 ? " bits" : " fields") + " in each element, but "
                + (packing.perWord() == packing.places()
                        ? "there is room for " + packing.room()
                        : quote(packing.shift().expression()) + " picks one of " + packing.places());
        // Spread too thinly, positions still get a place each, and all users of the array may agree on that.
        boolean collides = packing.perWord() > packing.places() || packing.places() > packing.room();
        Optional<Witness> witness = Optional.of(blamesPlace ? packing.reduced().uncast() : packing.quotient())
                .filter(subject -> subject.expression()
                        .routine()
                        .unit()
                        .equals(operation.routine().unit()))
                .flatMap(subject -> Witnesses.of(check.flow(), subject.expression(), sample -> {
                    long position = sample.of(
                            blamesPlace && !packing.isExplicit() ? subject.expression() : operandOf(subject, false));
                    sample.require(position >= 0);
                    return blamesPlace ? position % packing.room() : position / packing.room();
                }));
        Draft draft = check.fault(culprit.seenFrom(operation.routine()).orElse(operation), message, collides, witness)
                .because(quote(packing.element().access().expression()) + " has " + packing.elementBits() + " bits")
                .explains(packing.shift().seenFrom(operation.routine()).orElse(operation));
        if (culprit.expression().routine().equals(operation.routine()) && isAlone(packing, blamesPlace)) {
            repair(packing, blamesPlace, culprit, draft);
        }
    }

    /** The constant operand of a quotient, a mask or a remainder, or else the other one. */
    private static Expr operandOf(Term operation, boolean isConstant) {
        return (operation.right().constant().isPresent() == isConstant ? operation.right() : operation.left())
                .expression();
    }

    /** Whether no other access splits its position in the same way. A setter must not be repaired without its getter. */
    private static boolean isAlone(Packing packing, boolean blamesPlace) {
        return packing.element().siblings().stream()
                .filter(other -> !other.access()
                        .expression()
                        .is(packing.element().access().expression()))
                .noneMatch(other -> blamesPlace
                        ? other.access().uses(Reach.ROUTINE).stream()
                                .flatMap(use -> use.operation().stream())
                                .flatMap(use -> Packing.in(use).stream())
                                .anyMatch(twin -> twin.places() == packing.places())
                        : Packing.quotientOf(other)
                                .filter(twin -> 1L << twin.number("bits") == packing.perWord())
                                .isPresent());
    }

    private static void repair(Packing packing, boolean blamesPlace, Term culprit, Draft draft) {
        long room = packing.room();
        Expr position = packing.position().expression();
        if (blamesPlace && !packing.isExplicit()) {
            if (culprit.expression().contains(position)) {
                draft.repair(rewrite -> rewrite.replace(
                        position, Code.of(position).enclosed().with(Operator.AND, Code.atom(Long.toString(room - 1)))));
            }
            return;
        }
        boolean isEnough = blamesPlace
                ? room * packing.fieldBits() <= packing.shift().type().width()
                : packing.places() == room;
        // A named constant is better put right where it is declared.
        if (isEnough && operandOf(culprit, true).written() instanceof Expr.Literal literal) {
            long number = culprit.is(Operator.AND)
                    ? room - 1
                    : blamesPlace || culprit.is(Operator.DIVIDE) ? room : Long.numberOfTrailingZeros(room);
            draft.repair(rewrite -> rewrite.replace(literal, Code.likeLiteral(literal, number)));
        }
    }
}

package dev.bitlint.rules.impossible;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The part of {@link ImpossibleBitTest} that finds a flag or a field which lies wholly above the type that is to hold it. */
final class CutOffBits {
    private CutOffBits() {}

    /** A cast that is written, or the one that a compound assignment hides. */
    static void checkCast(Expr.Cast cast, Check check) {
        Term whole = check.flow().term(cast.operand()).unwidened();
        if (!(whole.expression() instanceof Expr.Binary)
                || !isOnlyCut(whole)
                || KnownBits.servesOtherCalls(whole, check)) {
            return;
        }
        int size = cast.type().bits();
        boolean setsFlags = whole.is(Operator.OR) || (whole.is(Operator.XOR) && !cast.explicit());
        for (Term term : termsOf(whole, check)) {
            if (isPlaced(term, whole, setsFlags)) {
                Value bits = KnownBits.of(term);
                if (bits.possibleOnes() != 0 && bits.trailingZeros() >= size) {
                    report(cast, term, bits.trailingZeros(), check);
                    return;
                }
            }
        }
    }

    /**
     * A flag, a byte or two that are shifted into a join, or all that the cast is given. Beside other operands, a wider
     * value is as likely to be mixed in, or to be the upper half that the cast is there to drop.
     */
    private static boolean isPlaced(Term term, Term whole, boolean setsFlags) {
        if (term.constant().isPresent()) {
            return Long.bitCount(term.constant().getAsLong()) == 1 && (setsFlags || whole.is(Operator.SHIFT_LEFT));
        } else if (term.unwidened().equals(whole)) {
            return term.is(Operator.SHIFT_LEFT) || term.is(Operator.AND);
        } else if (!term.is(Operator.SHIFT_LEFT) || !isOnlyCut(term.unwidened())) {
            return false;
        }
        Value field = KnownBits.of(term.left());
        return field.min() >= Short.MIN_VALUE && field.max() <= Character.MAX_VALUE;
    }

    private static void report(Expr.Cast cast, Term lost, int lowest, Check check) {
        Expr whole = cast.operand();
        int size = cast.type().bits();
        Optional<Witness> witness = Witnesses.shownAs(check.flow(), whole.type(), cast, sample -> {
            sample.require(sample.of(whole) > 0 && sample.of(whole) >> size != 0);
            return sample.of(whole);
        });
        check.warning(
                        cast,
                        quote(lost.expression()) + " has no bit below bit " + lowest + ", so none of it fits "
                                + (size == Integer.SIZE ? "an " : "a ")
                                + cast.type().keyword())
                .witness(witness)
                .explains(cast);
    }

    /** A word that also serves for something else may well be cut to its low part. */
    private static boolean isOnlyCut(Term word) {
        return word.expression().parent() instanceof Expr.Cast
                || word.uses(Reach.ROUTINE).size() <= 1;
    }

    /** The operands of a join, constants included. */
    private static List<Term> termsOf(Term whole, Check check) {
        List<Term> terms = new ArrayList<>();
        Deque<Term> pending = new ArrayDeque<>(List.of(whole));
        while (!pending.isEmpty()) {
            Term next = pending.pop();
            boolean isJoin =
                    next.is(Operator.OR) || next.is(Operator.ADD) || (next.is(Operator.XOR) && whole.is(Operator.XOR));
            if (isJoin && (next.equals(whole) || isOnlyCut(next.unwidened()))) {
                pending.push(next.right());
                pending.push(next.left());
            } else if (!KnownBits.servesOtherCalls(next.unwidened(), check)) {
                terms.add(next);
            }
        }
        return terms;
    }

    /** {@code data[i] & 0xFF00}, where the mask lies wholly above a byte that is not being written out in more bytes. */
    static void checkField(Term and, Check check) {
        Pattern stored = any("byte")
                .where(value -> value.unwidened().type().is(Type.Kind.BYTE)
                        && value.as(Expr.ArrayAccess.class).isPresent());
        and(stored, constant("mask", mask -> mask > 0 && (mask & 0xFF) == 0))
                .match(and)
                .filter(found -> !LostBits.isCompared(and)
                        && and.uses(Reach.ROUTINE).stream().noneMatch(CutOffBits::isNarrowedAgain))
                .ifPresent(found -> check.warning(
                        and.expression(),
                        quote(found.get("byte").expression()) + " has 8 bits, so "
                                + quote(found.get("mask").expression()) + " keeps only copies of its sign"));
    }

    private static boolean isNarrowedAgain(Use use) {
        return use.operation().stream()
                .flatMap(result -> result.copies(Reach.ROUTINE).stream())
                .anyMatch(copy -> copy.type().is(Type.Kind.BYTE));
    }
}

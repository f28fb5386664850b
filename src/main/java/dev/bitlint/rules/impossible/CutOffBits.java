package dev.bitlint.rules.impossible;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.powerOfTwo;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.shifts.Reached;
import dev.bitlint.analysis.shifts.Shifts;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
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
        if (!(whole.expression() instanceof Expr.Binary) || !isOnlyCut(whole) || servesOtherCalls(whole, check)) {
            return;
        }
        int size = cast.type().bits();
        String type = (size == Integer.SIZE ? "an " : "a ") + cast.type().keyword();
        boolean setsFlags = whole.is(Operator.OR) || (whole.is(Operator.XOR) && !cast.explicit());
        for (Term term : termsOf(whole, check)) {
            Value bits = KnownBits.of(term);
            boolean isPlaced = bits.isConstant()
                    ? bits.isPowerOfTwo() && (setsFlags || whole.is(Operator.SHIFT_LEFT))
                    : term.is(Operator.SHIFT_LEFT) || term.is(Operator.AND);
            if (isPlaced
                    && bits.possibleOnes() != 0
                    && bits.trailingZeros() >= size
                    && (bits.isConstant() || isOnlyCut(term.unwidened()))
                    && !isMixedIn(term, whole)) {
                report(
                        cast,
                        quote(term.expression()) + " has no bit below bit " + bits.trailingZeros()
                                + ", so none of it fits " + type,
                        check);
                return;
            } else if (setsFlags && shiftLeft(constant(1), varying("position")).matches(term)) {
                Reached.of(check.flow(), term.right(), size)
                        .filter(found ->
                                found.kind() != Reached.Kind.ALLOWED && !Shifts.countsAcrossWords(term.right()))
                        .ifPresent(
                                found -> report(cast, quote(term.expression()) + " does not always fit " + type, check)
                                        .because("the distance reaches " + found.number(), found.cause()));
            }
        }
    }

    /** Half of a rotation, or another step of mixing: the other operands supply bits that are as good as the lost ones. */
    private static boolean isMixedIn(Term term, Term whole) {
        if (!term.is(Operator.SHIFT_LEFT)
                || term.unwidened().equals(whole)
                || term.left().constant().isPresent()) {
            return false;
        }
        Term shifted = term.left().unwidened();
        return whole.parts().stream()
                        .filter(part -> !part.is(Operator.SHIFT_LEFT) && KnownBits.isBitOperation(part.unwidened()))
                        .filter(part -> !shifted.involves(part))
                        .flatMap(part -> part.operands().stream())
                        .anyMatch(shifted::isSame)
                || Negativity.of(shifted)
                        .filter(reason -> reason.is(Negativity.Kind.HASH) || reason.is(Negativity.Kind.RANDOM))
                        .isPresent();
    }

    /** A word that also serves for something else may well be cut to its low part. */
    private static boolean isOnlyCut(Term word) {
        return word.expression().parent() instanceof Expr.Cast
                || word.uses(Reach.ROUTINE).size() <= 1;
    }

    /** What a helper computes for all its callers is not lost because one of them takes only the low part. */
    private static boolean servesOtherCalls(Term part, Check check) {
        return !check.flow().term(part.expression()).equals(part);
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
            } else if (!servesOtherCalls(next.unwidened(), check)) {
                terms.add(next);
            }
        }
        return terms;
    }

    private static Draft report(Expr.Cast cast, String message, Check check) {
        Expr whole = cast.operand();
        long dropped = ~Value.allBits(cast.type().bits());
        Optional<Witness> witness = Witnesses.shownAs(check.flow(), whole.type(), cast, sample -> {
            sample.require(sample.of(whole) > 0 && (sample.of(whole) & dropped) != 0);
            return sample.of(whole);
        });
        return check.warning(cast, message).witness(witness).explains(cast);
    }

    /** {@code out.write(x & 0xFF00)}, where the method keeps the low bits alone. */
    static void checkArgument(Term field, Check check) {
        List<Use> uses = field.uses(Reach.ROUTINE);
        Use use = uses.size() == 1 ? uses.get(0) : null;
        if (use == null
                || !(use.user() instanceof Expr.Call call)
                || use.position().isEmpty()
                || use.operand().type().bits() < field.type().bits()) {
            return;
        }
        long kept = use.contract().usedBits(use.position().getAsInt());
        Value bits = kept == -1 ? Datum.anyOf(field.type()) : KnownBits.of(field);
        if (!bits.isConstant() && bits.trailingZeros() >= Byte.SIZE && (kept & bits.possibleOnes()) == 0) {
            check.warning(
                    field.expression(),
                    quote(field.expression()) + " has no bit below bit " + bits.trailingZeros() + ", so `" + call.name()
                            + "` writes 0");
        }
    }

    /** A test of a flag that lies above its variable. If the flag is also stored there, the store is the fault. */
    static void checkTest(Term and, Check check) {
        Match found = and(varying("holder"), powerOfTwo("bit")).match(and).orElse(null);
        if (found == null) {
            return;
        }
        Term holder = found.get("holder").unwidened();
        Term flag = found.get("bit");
        int size = holder.type().bits();
        if (size > 0
                && found.number("bit") >= size
                && LostBits.isCompared(and)
                && holder.trail(Reach.PROGRAM).stream().noneMatch(stored -> stored.involves(flag))) {
            check.warning(
                    and.expression(),
                    quote(flag.expression()) + " is bit " + found.number("bit") + ", but " + quote(holder.expression())
                            + " has " + size + " bits, so this tests its sign");
        }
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

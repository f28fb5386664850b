package dev.bitlint.rules.signedshift;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.like;
import static dev.bitlint.analysis.pattern.Patterns.negation;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.analysis.pattern.Patterns.xor;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.Negativity;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/**
 * A {@code >>} whose copies of the sign land where zeros were meant.
 *
 * @param size how many bits the shifted value has of its own
 * @param evidence what shows that zeros were meant
 */
record SignFill(Kind kind, int size, Term evidence) {
    enum Kind {
        ROTATION("the bits that the rotation brings round"),
        /** The bits that leave one word enter the next. */
        CARRY("the word that it is joined to"),
        /** A field that was masked out of the top of a word. */
        TOP_FIELD("everything above the field"),
        /** The top field of a word whose other fields, or whose declaration, have no sign. */
        TOP_OF_SPLIT("the bits above a field that has no sign"),
        ZIGZAG("the top bit of the number that it decodes");

        final String victim;

        Kind(String victim) {
            this.victim = victim;
        }
    }

    private static final Pattern JOINED = or(
            it(),
            fromSource(Reach.ROUTINE, shiftLeft(any("word"), any("distance")).as("other")));
    private static final Pattern MASKED = and(varying("word"), any("mask"));

    static Optional<SignFill> of(Term shift) {
        int width = shift.type().width();
        int own = shift.left().unwidened().type().bits();
        int size = own < Integer.SIZE ? own : width;
        long distance = shift.right().constant().orElse(1) & (width - 1);
        return joined(shift, size)
                .or(() -> topField(shift))
                .or(() -> zigzag(shift, size))
                .or(() -> topOfSplit(shift, size))
                .filter(fill -> distance > 0
                        && distance < size
                        && shift.left().localValue().mayBeNegative()
                        && shift.left().value().mayBeNegative()
                        && !isRepaired(shift, size - distance)
                        && UsedBits.any(shift, -1L << (size - distance), Reach.PROGRAM));
    }

    /** As in {@code if (field < 0) field += 256}. */
    private static boolean isRepaired(Term field, long bits) {
        return add(it(), constant(1L << bits)).isAround(field) && SignChecks.isAmong(field.uses(Reach.ROUTINE));
    }

    /** A word that is joined with copies of its own sign is being saturated. */
    private static Optional<SignFill> joined(Term shift, int size) {
        return JOINED.when(match ->
                        !match.get("other").isSame(shift.left()) && addUpTo(size, match.get("distance"), shift.right()))
                .among(shift.uses(Reach.ROUTINE).stream()
                        .filter(use -> use.is(Operator.OR))
                        .toList())
                .findFirst()
                .map(match -> new SignFill(
                        match.get("word").isAlike(shift.left()) ? Kind.ROTATION : Kind.CARRY,
                        size,
                        match.get("other")));
    }

    private static boolean addUpTo(int size, Term first, Term second) {
        Value a = first.localValue();
        Value b = second.localValue();
        if (a.isConstant() && b.isConstant()) {
            return a.constant() + b.constant() == size || a.constant() == -b.constant();
        }
        return restOf(size, first).matches(second) || restOf(size, second).matches(first);
    }

    private static Pattern restOf(int size, Term distance) {
        Pattern other = any().where(distance::isAlike);
        return subtract(constant(size), other).or(negation(other));
    }

    /** Were the sign wanted, the shift alone would do: a mask of just the bits that are kept asks for an unsigned field. */
    private static Optional<SignFill> topField(Term shift) {
        boolean isFixed = shift.right().constant().isPresent();
        Term field = isFixed
                        || shift.left().target().isPresent()
                        || shift.left().as(Expr.Call.class).isEmpty()
                ? shift.left()
                : shift.left().unwidened(Reach.PROGRAM);
        return MASKED.when(match -> keepsTop(shift, match.get("word"), match.get("mask"))
                        || (!isFixed && startsAt(match.get("mask"), shift.right())))
                .match(field)
                // An int array that is filled with bytes is usually cut back to bytes out of sight.
                .filter(match -> field.unwidened().type().equals(shift.type())
                        && shift.targets().stream()
                                .noneMatch(target -> target.expression() instanceof Expr.ArrayAccess))
                .map(match -> new SignFill(Kind.TOP_FIELD, shift.type().width(), match.get("mask")));
    }

    /**
     * Half a word is often a signed number of its own, as in fixed point, so that takes an unsigned use as well. A mask
     * that is worked out from a layout is applied to every field alike, and says nothing of this one's sign.
     */
    private static boolean keepsTop(Term shift, Term word, Term mask) {
        long bits = mask.constant().orElse(0);
        int kept = shift.type().width() - Long.numberOfTrailingZeros(bits);
        return bits < 0
                && mask.unwidened().type().equals(shift.type())
                && kept <= shift.type().width() / 2
                && shift.right().constant().orElse(shift.type().width() - kept) + kept
                        == shift.type().width()
                && (kept == 1
                        || or(it(), any()).isAround(shift)
                        || (kept == Byte.SIZE ? !isRecord(word, shift) : UnsignedUses.exist(shift)))
                && mask.unwidened(Reach.PROGRAM).expression() instanceof Expr.Literal;
    }

    /** The channels of a colour use their whole range. In a word with fields of other sizes, the top one is most often a small code. */
    private static boolean isRecord(Term word, Term shift) {
        return and(like(word), constant("mask", mask -> mask > 0 && mask >>> Long.numberOfTrailingZeros(mask) != 0xFF))
                .firstOf(shift.neighbours())
                .isPresent();
    }

    /** The distance is the position of the lowest bit of a mask that can be any. */
    private static boolean startsAt(Term mask, Term distance) {
        Pattern theMask =
                any().where(counted -> mask.trail(Reach.PROGRAM).stream().anyMatch(counted::isAlike));
        return fromSource(Reach.PROGRAM, arithmetic("numberOfTrailingZeros", theMask))
                .matches(distance);
    }

    /** The top field of a word that is declared unsigned, or whose lower fields are masked out of it as unsigned ones. */
    private static Optional<SignFill> topOfSplit(Term shift, int size) {
        Term word = shift.left();
        long distance = shift.right().constant().orElse(0);
        if (size < Integer.SIZE) {
            return Optional.empty();
        } else if (Negativity.isDeclaredUnsigned(word)) {
            return Optional.of(new SignFill(Kind.TOP_OF_SPLIT, size, word));
        } else if (distance < Byte.SIZE
                || distance >= size - 1
                || and(it(), any()).isAround(shift)
                || isLetter(shift)) {
            return Optional.empty();
        }
        boolean isTopByte = distance == size - Byte.SIZE;
        Pattern below = isTopByte
                ? and(shiftRight(same(word), constant(distance - Byte.SIZE)), constant(0xFF))
                : and(same(word), constant(Value.allBits((int) distance)));
        return ((isTopByte && !isRecord(word, shift)) || (word.contract().has(Tag.DATA) && UnsignedUses.exist(shift))
                        ? below.firstOf(shift.neighbours())
                        : Optional.<Term>empty())
                .filter(field -> shift.uses(Reach.ROUTINE).stream()
                        .flatMap(use -> use.comparison().stream())
                        .noneMatch(test -> test.right().constant().orElse(1) <= 0))
                .map(field -> new SignFill(Kind.TOP_OF_SPLIT, size, field));
    }

    /** A word that is spelled out as chars is a tag of ASCII letters. */
    private static boolean isLetter(Term field) {
        return field.expression().parent() instanceof Expr.Cast cast
                && cast.type().is(Type.Kind.CHAR);
    }

    private static boolean mayGetFullWord(Term value) {
        List<Term> passed = value.unwidened().arguments();
        return passed.isEmpty()
                || passed.stream()
                        .anyMatch(argument -> Negativity.of(argument)
                                .filter(Negativity::isFullWord)
                                .isPresent());
    }

    /** {@code n >> 1 ^ -(n & 1)}, unless its callers show that it serves short codes. */
    private static Optional<SignFill> zigzag(Term shift, int size) {
        Pattern sign = negation(and(same(shift.left()), constant(1))).as("sign");
        return xor(it(), sign)
                .among(shift.right().isConstant(1) ? shift.uses(Reach.ROUTINE) : List.of())
                .findFirst()
                .filter(match -> mayGetFullWord(shift.left()))
                .map(match -> new SignFill(Kind.ZIGZAG, size, match.get("sign")));
    }
}

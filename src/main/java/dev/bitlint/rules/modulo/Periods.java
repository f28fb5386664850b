package dev.bitlint.rules.modulo;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.divide;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.like;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the signs that the dividend of {@code x % (2^k - 1)} is made of k-bit fields, and so has the period 2^k. */
final class Periods {
    /** Moduli up to this one are so common that they often stand beside a mask by chance. */
    static final int SMALL_MODULUS = 7;

    private static final long SMALLEST_SERIAL_RANGE = 127;
    private static final Pattern STEP = plus(any("counter"), 1);

    private final Remainder remainder;
    private final Term dividend;
    private final long mask;
    private final int bits;

    Periods(Remainder remainder) {
        this.remainder = remainder;
        dividend = remainder.dividend();
        mask = remainder.value().max();
        bits = Long.bitCount(mask);
    }

    /** A division of the same position by the size that has no remainder of its own, or the same computation with {@code &}. */
    Optional<Term> longerOneNearby() {
        Optional<Term> quotient = remainder.size().flatMap(this::quotientBy);
        if (quotient.isPresent() || !remainder.value().isConstant()) {
            return quotient;
        }
        List<Term> nearby = nearby();
        Pattern position = uncast(like(dividend.uncast()));
        if (divide(position, constant(mask)).firstOf(nearby).isPresent()) {
            return Optional.empty();
        }
        quotient = scaledDown(position, "bits")
                .when(match -> match.number("bits") == bits)
                .where(found -> !isMixedIn(found))
                .firstOf(nearby);
        if (quotient.isEmpty()) {
            return nearby.stream().filter(this::masksAlike).findFirst();
        }
        return and(position, constant(mask))
                        .or(remainder(position, constant(mask + 1)))
                        .firstOf(quotient.get().neighbours())
                        .isPresent()
                ? Optional.empty()
                : quotient;
    }

    /** For a size that varies: a division by it, or a shift by the distance that it was made from. */
    private Optional<Term> quotientBy(Term size) {
        if (size.constant().isPresent()) {
            return Optional.empty();
        }
        Pattern position = uncast(like(dividend.uncast()));
        return Stream.concat(
                        fromSource(Reach.PROGRAM, shiftLeft(any(), any("bits"))).match(size).stream()
                                .flatMap(power -> shiftRight(position, it())
                                        .among(power.get("bits").usesInFile())),
                        divide(position, it()).among(size.usesInFile()))
                .map(match -> match.get(Patterns.WHOLE))
                .findFirst();
    }

    /** The routine's operations, and unless the modulus is a small one, those of the others that name what it divides. */
    private List<Term> nearby() {
        Stream<Term> elsewhere = dividend.parts().stream()
                .flatMap(part -> part.variable().stream())
                .filter(variable -> mask > SMALL_MODULUS)
                .limit(1)
                .flatMap(variable -> dividend.operationsNaming(variable.name()).stream());
        return Stream.concat(remainder.whole().neighbours().stream(), elsewhere).toList();
    }

    /** {@code h ^ h >>> 5} stirs a hash, and {@code y + y / 4} counts leap days. */
    private boolean isMixedIn(Term quotient) {
        return quotient.uses(Reach.ROUTINE).stream()
                .anyMatch(use -> use.other().filter(quotient.left()::isAlike).isPresent());
    }

    private boolean masksAlike(Term other) {
        Term masked = and(any("masked"), constant(mask))
                .match(other)
                .map(match -> match.get("masked"))
                .orElse(null);
        if (masked == null
                || masked.unwidened().type().bits() <= bits
                || other.involves(remainder.whole())
                || (mask <= SMALL_MODULUS && equality(it(), any()).isAround(remainder.whole()))) {
            return false;
        }
        Term counter = STEP.match(dividend).map(step -> step.get("counter")).orElse(dividend);
        return unshifted(masked).isAnalogous(unshifted(counter)) || (STEP.matches(masked) && STEP.matches(dividend));
    }

    private Term unshifted(Term field) {
        return uncast(shiftRight(any("word"), constant("by", by -> by % bits == 0)))
                .match(field)
                .map(match -> match.get("word"))
                .orElse(field)
                .uncast();
    }

    /** What the remainder itself shows, where the divisor is a constant. */
    Optional<String> signOfAField() {
        Type narrow = dividend.unwidened().type();
        if (narrow.bits() == bits && !narrow.is(Type.Kind.CHAR)) {
            return Optional.of("the remainder leaves " + quote(dividend.expression()) + " as it is, with its sign");
        } else if (dividend.unwidened().contract().has(Tag.DATA)
                && dividend.value().max() == mask) {
            return Optional.of(quote(dividend.expression()) + " is read as " + bits + " bits, of which only " + mask
                    + " is changed, to 0");
        } else if (isCutToField()) {
            return Optional.of("the dividend is shifted down and cut to " + bits + " bits");
        } else if (uncast(shiftRight(
                        any(),
                        constant(
                                "by",
                                by -> (by > 1 && remainder.subtraction().isPresent())
                                        || (bits >= Byte.SIZE && by % bits == 0))))
                .matches(dividend)) {
            return Optional.of("a shift and a mask take a field out of a word");
        }
        return isGreatestSerial()
                ? Optional.of("it is named as the greatest value, which the counter never takes")
                : Optional.empty();
    }

    private boolean isCutToField() {
        return bits >= Byte.SIZE
                && uncast(scaledDown(any(), "by")).matches(dividend)
                && !UsedBits.any(remainder.whole(), ~mask, Reach.PROGRAM);
    }

    /** A counter wraps at a constant that is named as its greatest value, and that nothing treats as a count. */
    private boolean isGreatestSerial() {
        return mask >= SMALLEST_SERIAL_RANGE
                && STEP.matches(dividend)
                && remainder.divisor().variable().orElse(null) instanceof Field constant
                && constant.unit().isPresent()
                && Role.LIMIT.isNamedBy(constant.name())
                && !Role.COUNT.isMentionedBy(constant.name())
                && remainder.divisor().usesInFile().stream().noneMatch(Periods::isAsCount);
    }

    private static boolean isAsCount(Use use) {
        return Sizes.allocationAt(use).isPresent()
                || use.comparison()
                        .filter(test ->
                                test.operator() == Operator.GREATER || test.operator() == Operator.LESS_OR_EQUAL)
                        .isPresent();
    }
}

package dev.bitlint.rules.impossible;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.shifts.Reached;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** The part of {@link ImpossibleBitTest} that finds a signed value compared with an unsigned one of the same size. */
final class Signedness {
    private Signedness() {}

    /** Whether a number needs all the bits of an unsigned byte, short or int, or is the last that a signed byte or short holds. */
    static boolean isUpperHalf(long number) {
        return number >> 7 == 1
                || number >> 15 == 1
                || number >> 31 == 1
                || number == Byte.MAX_VALUE
                || number == Short.MAX_VALUE;
    }

    /** For a comparison that the type or the documented range of {@code origin} decides. */
    static void check(Comparison test, Term origin, String message, Check check) {
        Value range = KnownBits.of(origin);
        boolean isChar = origin.type().is(Type.Kind.CHAR);
        boolean isUnsigned = isChar || range.min() >= -1;
        int size = isUnsigned && !isChar
                ? Value.bitLength(range.max())
                : origin.type().bits();
        boolean isConfused = isUnsigned ? wantsNegative(test, origin, size) : wantsUnsigned(test, size);
        // A read that throws at the end of its stream may be checked for -1 out of habit.
        boolean awaitsEnd =
                test.constant() == -1 && range.min() == 0 && origin.contract().has(Tag.DATA) && !isChar;
        if (awaitsEnd || !isConfused || isNeedless(test, range, 1L << (size - 1))) {
            return;
        }
        Optional<Witness> witness = Witnesses.of(check.flow(), test.node(), sample -> {
            long value = sample.of(test.tested());
            return test.holdsFor(isUnsigned ? Value.wrap(size, value) : value & Value.allBits(size)) ? 1 : 0;
        });
        if (witness.isEmpty()) {
            return;
        }
        String reason = ": " + quote(origin.expression()) + " lies between " + range.min() + " and " + range.max();
        // A test for -1, or of a range, may be a mere precaution.
        boolean isSure = isUnsigned
                ? test.constant() < -1
                        || origin.parts().stream()
                                .anyMatch(part -> part.contract().givesAnyBits())
                : test.operator().isEquality();
        Draft draft =
                check.fault(test.node(), message + reason, isSure, witness).explains(test.node());
        if (!isChar) {
            draft.repair(rewrite -> unsign(rewrite, isUnsigned ? test.bound() : test.tested(), size));
        }
    }

    private static boolean wantsNegative(Comparison test, Term origin, int size) {
        return test.operator().isEquality()
                ? test.constant() < 0 && size % Byte.SIZE == 0 && test.constant() == Value.wrap(size, test.constant())
                : test.splitsAt(0) && narrowed(any().where(KnownBits::mayBeEnd)).matches(origin);
    }

    private static boolean wantsUnsigned(Comparison test, int size) {
        long largest = Value.allBits(size);
        return size < Long.SIZE
                && (test.operator().isEquality()
                        ? test.constant() > largest / 2 && test.constant() <= largest
                        : test.holdsFor(largest / 2) != test.holdsFor(largest));
    }

    /** Whether it checks a range that the type has anyway, or other code deals with the negative values. */
    private static boolean isNeedless(Comparison test, Value range, long half) {
        boolean namesEndOfType = test.bound().variable().orElse(null) instanceof Field field
                && field.owner().name().startsWith("java.lang.");
        boolean makesSigned = plus(it(), -2 * half)
                .among(Mentions.usesOf(test.tested()))
                .findAny()
                .isPresent();
        // `b >= 0xC0 && b <= 0xDF` is one fault.
        boolean isSecond = !test.operator().isEquality()
                && test.tested().guards().stream()
                        .flatMap(guard -> Comparison.of(guard.test()).stream())
                        .anyMatch(other -> other.tested().isSame(test.tested()) && other.isDecidedBy(range));
        return (test.splitsAt(half)
                        && (namesEndOfType || half > Character.MAX_VALUE || test.isAsserted() || makesSigned))
                || isSecond
                || test.siblings().stream().anyMatch(other -> standsIn(other, test, half));
    }

    private static boolean standsIn(Comparison other, Comparison test, long half) {
        if (other.operator().isEquality()) {
            return Math.abs(other.constant() - test.constant()) == 2 * half;
        }
        return other.constant() < half
                && !other.splitsAt(half)
                && (test.splitsAt(half)
                        || (other.splitsAt(0) && !test.operator().isEquality()));
    }

    /** {@code value >= 1 << n}, where the limit is negative for the greatest n that is allowed. */
    static void checkLimit(Term limit, Check check) {
        int top = limit.type().width() - 1;
        if (!shiftLeft(constant(1), varying("bits")).matches(limit)) {
            return;
        }
        List<Use> uses = Mentions.usesOf(limit);
        boolean isOnlyLimit = !uses.isEmpty()
                && uses.stream()
                        .allMatch(use -> use.comparison()
                                .filter(test -> !test.operator().isEquality()
                                        && test.right().constant().isEmpty())
                                .isPresent());
        if (isOnlyLimit) {
            Reached.of(check.flow(), limit.right(), top)
                    .filter(found -> found.greatest() == top)
                    .ifPresent(found -> check.warning(
                                    limit.expression(),
                                    quote(limit.expression()) + " is negative for a distance of " + top
                                            + ", so every positive value is above this limit")
                            .because("the distance reaches " + top, found.cause()));
        }
    }

    static Rewrite unsign(Rewrite rewrite, Term signed, int size) {
        Expr written = signed.expression().written();
        if (size == Integer.SIZE && written instanceof Expr.Literal literal && literal.isWrapped()) {
            return rewrite.insert(literal.site().end(), "L");
        }
        return rewrite.replace(
                written, Code.of(written).unbracketed().with(Operator.AND, Code.lowMask(size, size == Integer.SIZE)));
    }
}

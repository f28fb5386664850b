package dev.bitlint.rules.impossible;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.analysis.pattern.Patterns.xor;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.Optional;

/** The part of {@link ImpossibleBitTest} that finds masks and shifts which leave nothing of a value. */
final class LostBits {
    private LostBits() {}

    static void checkMask(Expr.Binary written, Term and, Check check) {
        Value left = KnownBits.of(and.left());
        Value right = KnownBits.of(and.right());
        String isZero = quote(written) + " is always 0";
        if (staysZero(and)) {
            reportAndForOr(
                    written,
                    quote(written.left()) + " starts as 0, and " + quote(written) + " sets no bit",
                    true,
                    check);
        } else if (ZeroFlags.report(and, check)) {
            return;
        } else if (keepsWhatItCleared(and)) {
            check.warning(written, isZero + ": it keeps only the bits that it has just cleared");
        } else if ((left.possibleOnes() & right.possibleOnes()) != 0) {
            CutOffBits.checkField(and, check);
            if (isJoining(and)) {
                reportAndForOr(
                        written,
                        quote(written) + " masks one field with another, where `|` would join them",
                        false,
                        check);
            }
        } else if (left.possibleOnes() != 0
                && right.possibleOnes() != 0
                && !KnownBits.hasZeroSetting(and)
                && written.enclosing(Stmt.Assert.class).isEmpty()) {
            if (left.isConstant() != right.isConstant()) {
                if (isMaskMisplaced(
                        and, left.isConstant() ? and.right() : and.left(), left.isConstant() ? left : right)) {
                    check.warning(written, isZero + ": its two sides have no bit in common");
                }
            } else if (!left.isConstant() || areFlags(and, left, right)) {
                reportAndForOr(written, isZero + ": its two sides have no bit in common", !left.isConstant(), check);
            }
        }
    }

    /** {@code flags & ~mask & mask} in one expression, with a mask whose bits need not be known. */
    private static boolean keepsWhatItCleared(Term and) {
        Pattern inverse = complement(any("mask")).or(xor(any("mask"), constant(-1)));
        return and(and(any(), inverse).as("cleared"), varying("mask"))
                .when(found -> and.expression()
                        .contains(found.get("cleared").unwidened().expression()))
                .matches(and);
    }

    static boolean isCompared(Term value) {
        return value.uses(Reach.ROUTINE).stream()
                .anyMatch(use -> use.comparison().isPresent());
    }

    /** Two single bits, in {@code READ & WRITE}. If the result is compared, one of them is a setting under test. */
    private static boolean areFlags(Term and, Value left, Value right) {
        return Long.bitCount(left.possibleOnes()) == 1
                && Long.bitCount(right.possibleOnes()) == 1
                && and.operands().stream().noneMatch(KnownBits::isBitOperation)
                && !isCompared(and)
                && !takesBitOfNumber(and);
    }

    /** A constant number is taken apart with a bare or a named mask, or its bit is moved into place. */
    private static boolean takesBitOfNumber(Term and) {
        boolean isBare = and.left().uncast().expression() instanceof Expr.Literal;
        return isBare != (and.right().uncast().expression() instanceof Expr.Literal)
                || and.left().isNamedAs(Role.MASK, Reach.ROUTINE) != and.right().isNamedAs(Role.MASK, Reach.ROUTINE)
                || and.uses(Reach.ROUTINE).stream()
                        .anyMatch(use -> use.user() instanceof Expr.Binary shift
                                && shift.operator().isShift());
    }

    /** A value that is merely small or aligned may be split into more bytes than it has, and may be checked for being so. */
    private static boolean isMaskMisplaced(Term and, Term value, Value mask) {
        Term origin = value.unwidened();
        if (mask.isPowerOfTwo() && isCompared(and)) {
            // A flag that a helper filters out, or that is cleared by name, is meant to be absent.
            return origin.expression().routine().equals(and.expression().routine())
                    && !and(any(), complement(any())).matches(origin);
        }
        return KnownBits.isBitOperation(origin)
                && (origin.is(Operator.AND)
                        || (origin.is(Operator.SHIFT_LEFT)
                                ? mask.max() >= 0xFF
                                : KnownBits.of(origin.left()).isUnknown()))
                && KnownBits.hasOneUse(origin);
    }

    /** {@code hi << 8 & lo} on ints, where the two overlap at most in the sign bits of {@code lo} or in bits of which nothing is known. */
    private static boolean isJoining(Term and) {
        Pattern high = shiftLeft(varying("high"), constant("distance", by -> by > 0 && by % Byte.SIZE == 0));
        return and.type().is(Type.Kind.INT)
                && and(high, varying("low"))
                        .when(found -> liesBelow(found.get("low"), found.get("high"), found.number("distance")))
                        .matches(and);
    }

    private static boolean liesBelow(Term low, Term high, long distance) {
        if (low.unwidened().type().bits() <= distance
                || shiftLeft(any().where(next -> !next.isSame(high)), constant(distance - Byte.SIZE))
                        .matches(low)) {
            return true;
        }
        Value value = low.value();
        return !value.isConstant() && value.min() >= -1 && value.max() >> distance == 0;
    }

    /** {@code flags &= FLAG} on a local that starts as 0, and that nothing but such steps changes. */
    private static boolean staysZero(Term and) {
        Pattern flags = any("flags")
                .where(read -> read.sources(Reach.ROUTINE).stream()
                                .allMatch(source -> source.isConstant(0) || source.is(Operator.AND))
                        && Mentions.updates(and, read)
                        && read.localValue().possibleOnes() == 0);
        Pattern flag = any().where(mask -> mask.constant().orElse(1) > 0
                && !isField(mask.constant().orElse(0))
                && !uncast(complement(any())).matches(mask));
        return and(flags, flag).matches(and) && and.uses(Reach.ROUTINE).stream().noneMatch(use -> use.is(Operator.OR));
    }

    /** A mask such as {@code 0xFF} cuts a number to size, and is no flag. */
    private static boolean isField(long mask) {
        return mask >= 0xF && Masks.isLow(mask);
    }

    private static void reportAndForOr(Expr.Binary and, String message, boolean isSure, Check check) {
        Optional<Witness> witness =
                Witnesses.ofBits(check.flow(), and, sample -> sample.of(and.left()) | sample.of(and.right()));
        Draft draft = check.fault(and, message, isSure, witness).explains(and);
        // Swapping one operator of several would leave the others wrong.
        if (and.site().isBracketed()
                || !(and.withCasts().parent() instanceof Expr.Binary outer && outer.is(Operator.AND))) {
            draft.repair(rewrite -> rewrite.replaceOperator(and, Operator.OR));
        }
    }

    static void checkShift(Expr.Binary written, Term shift, Check check) {
        Term masked = shift.left().uncast();
        if (shift.right().constant().isPresent()
                && and(any(), constant("mask")).matches(masked)
                && KnownBits.of(shift).possibleOnes() == 0
                && Provenance.byTypes().over(maskedValue(masked)).layout(shift).possibleOnes() == 0
                && !KnownBits.of(masked).isConstant()
                && KnownBits.hasOneUse(masked)) {
            check.warning(written, quote(written) + " is always 0: the shift drops every bit that the mask keeps");
        }
    }

    private static Term maskedValue(Term and) {
        return (and.right().constant().isPresent() ? and.left() : and.right()).unwidened();
    }
}

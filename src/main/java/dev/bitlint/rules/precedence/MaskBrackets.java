package dev.bitlint.rules.precedence;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.OptionalLong;

/** Evidence, from values and from use, that an {@code &} was meant to come before the operation beside it. */
final class MaskBrackets {
    private final Provenance provenance = Provenance.byContracts();
    private final Expr.Binary written;
    private final Term and;
    private final Expr maskOperand;
    private final long mask;

    MaskBrackets(Flow flow, Expr.Binary written) {
        this.written = written;
        and = flow.term(written);
        maskOperand = Chain.firstOf(written.right());
        mask = and.part(maskOperand).constant().orElse(0);
    }

    /** For {@code base + x & mask}: whether only {@code x} was to be masked. */
    boolean takesBase(Expr.Binary sum) {
        Term base = and.part(sum.left());
        Term term = and.part(sum.right());
        if (!isLowMask()
                || !maskOperand.is(written.right().written())
                || term.constant().isPresent()) {
            return false;
        }
        boolean isLost = (provenance.layout(base).possibleOnes() & mask) == 0;
        OptionalLong constant = base.constant();
        if (constant.isPresent()) {
            if (constant.getAsLong() > 0 && constant.getAsLong() <= mask && sum.is(Operator.ADD)) {
                return isStoredByte(term) && !wraps(term);
            }
            // Adding the modulus first is a habit from `%`, and harmless.
            return constant.getAsLong() > mask + 1
                    && sum.is(Operator.ADD)
                    && (isLost || base.unwidened().type().is(Type.Kind.CHAR) || (isUnsigning(term) && !wraps(base)));
        }
        return isLost
                || isQuotientOf(base, term)
                || (isUnsigning(term)
                        && base.uncast().type().bits() > term.uncast().type().bits()
                        && !wraps(base)
                        && outgrowsMask(base));
    }

    /** A base that stays about as small as the mask is a residue, and residues are added in order to wrap. */
    private boolean outgrowsMask(Term base) {
        return base.value().max() / 2 > mask;
    }

    /** A field of a header, as in {@code 1 + data[at] & 0x3F}, where a count is stored less one. */
    private static boolean isStoredByte(Term term) {
        return term.unwidened().type().is(Type.Kind.BYTE)
                && (term.contract().has(Tag.DATA)
                        || term.as(Expr.ArrayAccess.class).isPresent());
    }

    /** As in {@code n / 2 + n & 1}, which was to add the remainder. {@code (n >> 4) + n & 15} sums digits. */
    private boolean isQuotientOf(Term base, Term term) {
        return (mask < 0xF || base.is(Operator.DIVIDE))
                && scaledDown(same(term), "bits")
                        .when(found -> found.number("bits") == Long.bitCount(mask))
                        .matches(base);
    }

    private boolean isLowMask() {
        return mask > 0 && (mask & (mask + 1)) == 0;
    }

    /** Whether the mask is the one that reads a value of a signed type as unsigned. */
    private boolean isUnsigning(Term value) {
        Type type = value.uncast().type();
        return !type.is(Type.Kind.CHAR) && type.isIntegral() && mask == Value.allBits(type.bits());
    }

    /** Whether the sum is meant to wrap: it is a running one or a checksum, is cut anyway, or picks from a table. */
    private boolean wraps(Term base) {
        return base.parts().stream().anyMatch(part -> Mentions.updates(and, part))
                || Role.HASH.isMentionedBy(base.expression())
                || Role.HASH.isMentionedBy(written.routine().name())
                || and.uses(Reach.ROUTINE).stream()
                        .anyMatch(use -> Value.allBits(use.operand().type().bits()) <= mask
                                || (use.user() instanceof Expr.ArrayAccess element
                                        && isTable(use.operand().part(element.array()))));
    }

    private boolean isTable(Term array) {
        Value length = array.length();
        return length.isConstant() ? length.constant() == mask + 1 : mask == 0xFF;
    }

    /** For {@code x & mask << k} and {@code x & mask + y}: whether the operation was to come after the masking. */
    boolean isTakenByOperation() {
        Term masked = and.left();
        Expr.Binary operation = Chain.outer(maskOperand).orElse(null);
        if (masked.constant().isPresent()) {
            return false;
        } else if (addsToMaskOfSize()) {
            return true;
        } else if (mask <= 1 || operation == null) {
            return false;
        } else if (!isLowMask()) {
            return operation.operator().isRightShift() && extractsField(operation);
        }
        // A named mask is often built on: `MASK + 1` is a size, and `MAX_VALUE >> 1` a limit.
        boolean isLiteral = Chain.isLiteral(and.part(maskOperand));
        Term other = and.part(operation.right());
        return switch (operation.operator()) {
            case SHIFT_LEFT -> movesPast(masked, other) || isPacked();
            case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
                isUnsigning(masked) && other.constant().isPresent() && mask <= 0xFFFF;
            case ADD -> isLiteral ? mask >= 7 : mask >= 0xF && !other.isConstant(1);
            // On the values that occur, taking a base off the mask mostly does what taking it off the result would.
            case SUBTRACT -> isUnsigning(masked);
            default -> isUnsigning(masked) || (isLiteral && mask >= 0xFF);
        };
    }

    /** As in {@code x & (size - 1) + base}. Nobody takes 1 off in brackets only to add to it again. */
    private boolean addsToMaskOfSize() {
        return Chain.inner(written.right()).filter(sum -> sum.is(Operator.ADD)).stream()
                .flatMap(sum -> sum.children().stream())
                .filter(operand -> Chain.inner(operand).isEmpty())
                .map(and::part)
                .anyMatch(
                        term -> term.constant().isEmpty() && Sizes.behind(term).isPresent());
    }

    /** Whether the shifted mask selects bits that the value has only by sign extension, or not at all. */
    private boolean movesPast(Term masked, Term distance) {
        long by = distance.constant().orElse(0);
        if (isUnsigning(masked)) {
            return by > 0 || distance.value().trailingZeros() >= 3;
        } else if (masked.uncast().type().is(Type.Kind.BYTE) && by > 0) {
            return Value.bitLength(mask) + by > Byte.SIZE;
        }
        Value value = masked.value();
        return value.min() >= Short.MIN_VALUE && value.max() <= 0xFFFF && by >= Value.bitLength(value.max() | 0xFF);
    }

    /** As in {@code r & 0xFF << 16 | g & 0xFF << 8 | b & 0xFF}, where each value is taken to be at the bottom. */
    private boolean isPacked() {
        Pattern field = and(varying("value"), constant(mask).or(shiftLeft(constant(mask), any())));
        List<Term> values = provenance.joined(Provenance.wordAround(and)).stream()
                .flatMap(piece -> field.match(piece.term()).stream())
                .map(found -> found.get("value"))
                .toList();
        return values.size() >= 2
                && values.stream().filter(and.left()::isSame).count() == 1
                && (values.size() > 2 || mask == 0xFFFF || ShiftBrackets.areTwins(values.get(0), values.get(1)));
    }

    /** As in {@code x & 0xF0 >> 4}, unless {@code x} has been shifted down already or is about to be shifted up. */
    private boolean extractsField(Expr.Binary shift) {
        int lowest = Long.numberOfTrailingZeros(mask);
        return and.part(Chain.firstOf(shift.right())).isConstant(lowest)
                && !uncast(shiftRight(any(), any())).matches(and.left())
                && shiftLeft(it(), constant(lowest))
                        .around(and, Reach.ROUTINE)
                        .findAny()
                        .isEmpty();
    }
}

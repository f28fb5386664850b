package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Names;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Evidence, from values and from use, that an {@code &} was meant to come before the operation beside it. */
public final class MaskBrackets {
    private final Flow flow;
    private final Expr.Binary and;
    private final Expr maskOperand;
    private final long mask;

    public MaskBrackets(Flow flow, Expr.Binary and) {
        this.flow = flow;
        this.and = and;
        this.maskOperand = Chain.firstOf(and.right());
        this.mask = flow.constant(maskOperand).orElse(0);
    }

    /** For {@code base + x & mask}: whether only {@code x} was to be masked. */
    public boolean takesBase(Expr.Binary sum) {
        if (!(isLowMaskAboveOne() || mask == 1)
                || !maskOperand.is(and.right().written())
                || flow.constant(sum.right()).isPresent()) {
            return false;
        }
        Expr base = sum.left().written();
        Expr term = flow.localDefinition(sum.right()).uncast();
        Value layout = BitLayout.of(flow, base, Reach.ROUTINE);
        boolean isLost = (layout.possibleOnes() & mask) == 0;
        if (layout.isConstant()) {
            // Adding the modulus first is a habit from `%`, and harmless.
            boolean isLetter = base instanceof Expr.Literal && base.type().is(Type.Kind.CHAR);
            return layout.constant() > mask + 1
                    && sum.is(Operator.ADD)
                    && (isLost || isLetter || (isUnsigning(term) && !wraps(base)));
        }
        return isLost
                || isQuotientOf(base, sum.right())
                || (isUnsigning(term)
                        && base.uncast().type().bits() > term.type().bits()
                        && !wraps(base)
                        && flow.value(base).max() > mask);
    }

    /** As in {@code n / 2 + n & 1}, which was to add the remainder. */
    private boolean isQuotientOf(Expr base, Expr term) {
        if (!(base instanceof Expr.Binary quotient && flow.same(quotient.left(), term))) {
            return false;
        }
        long by = flow.constant(quotient.right()).orElse(0);
        return quotient.is(Operator.DIVIDE)
                ? by == mask + 1
                : quotient.operator().isRightShift() && by == Long.bitCount(mask) && mask < 0xF;
    }

    private boolean isLowMaskAboveOne() {
        return mask > 1 && Forms.isLowMask(mask);
    }

    /** Whether the mask is the one that reads a value of a signed type as unsigned. */
    private boolean isUnsigning(Expr value) {
        return !value.type().is(Type.Kind.CHAR)
                && value.type().isIntegral()
                && mask == Value.allBits(value.type().bits());
    }

    /** Whether the sum is meant to wrap: it is a running one, is cut to the mask's size anyway, or picks from a table. */
    private boolean wraps(Expr base) {
        boolean isRunning = Uses.targetOf(and)
                .filter(target -> base.all(Expr.class).stream().anyMatch(part -> flow.same(part, target)))
                .isPresent();
        boolean isChecksum = Names.hasAny(
                Names.of(base) + "_" + and.routine().name(), Set.of("sum", "checksum", "hash", "crc", "key", "seed"));
        return isRunning
                || isChecksum
                || flow.copies(and, Reach.ROUTINE).stream()
                        .anyMatch(copy -> (copy instanceof Expr.Cast cast
                                        && cast.narrows()
                                        && Value.allBits(cast.type().bits()) <= mask)
                                || (copy.parent() instanceof Expr.ArrayAccess element && isTable(element.array())));
    }

    private boolean isTable(Expr array) {
        Value length = flow.length(array);
        return length.isConstant() ? length.constant() == mask + 1 : mask == 0xFF;
    }

    /** For {@code x & mask << k} and {@code x & mask + y}: whether the operation was to come after the masking. */
    public boolean isTakenByOperation() {
        Expr masked = and.left().uncast();
        if (mask <= 1
                || flow.constant(masked).isPresent()
                || !(Uses.of(maskOperand) instanceof Expr.Binary operation)) {
            return false;
        }
        boolean isLiteral = BracketOperands.isLiteral(maskOperand);
        if (!isLowMaskAboveOne()) {
            return operation.operator().isRightShift() && extractsField(operation);
        }
        return switch (operation.operator()) {
            case SHIFT_LEFT -> movesPast(masked, operation) || isPacked();
            case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
                isUnsigning(masked) && isLiteral && BracketOperands.isLiteral(operation.right()) && mask <= 0xFFFF;
            case ADD -> isLiteral ? mask >= 7 : mask >= 0xF && !flow.isConstant(operation.right(), 1);
            case SUBTRACT ->
                isUnsigning(masked)
                        || (isLiteral
                                && (mask >= 0x7F || maskOperand.text().startsWith("0"))
                                && flow.constant(operation.right()).isPresent());
            default -> isUnsigning(masked) || (isLiteral && mask >= 0xFF);
        };
    }

    /** Whether the shifted mask selects bits that the value has only by sign extension, or not at all. */
    private boolean movesPast(Expr masked, Expr.Binary shift) {
        long by = flow.constant(shift.right()).orElse(0);
        if (isUnsigning(masked)) {
            return by > 0 || flow.value(shift.right()).trailingZeros() >= 3;
        }
        if (masked.type().is(Type.Kind.BYTE) && by > 0) {
            return Value.bitLength(mask) + by > Byte.SIZE;
        }
        Value value = flow.value(masked);
        return value.min() >= Short.MIN_VALUE && value.max() <= 0xFFFF && by >= Value.bitLength(value.max() | 0xFF);
    }

    /** As in {@code r & 0xFF << 16 | g & 0xFF << 8 | b & 0xFF}, where each value is taken to be at the bottom. */
    private boolean isPacked() {
        List<Expr> fields = new ArrayList<>();
        for (Expr term : Uses.termsOf(Uses.wholeOf(and))) {
            if (term instanceof Expr.Binary other
                    && other.is(Operator.AND)
                    && flow.same(Chain.firstOf(other.right()), maskOperand)) {
                fields.add(other.left().uncast());
            }
        }
        return fields.size() >= 2
                && fields.stream()
                                .filter(field -> flow.same(field, and.left().uncast()))
                                .count()
                        == 1
                && (fields.size() > 2
                        || mask == 0xFFFF
                        || BracketOperands.haveLikeSources(flow, fields.get(0), fields.get(1)));
    }

    /** As in {@code x & 0xF0 >> 4}, unless {@code x} has been shifted down already or is about to be shifted up. */
    private boolean extractsField(Expr.Binary shift) {
        long by = flow.constant(Chain.firstOf(shift.right())).orElse(-1);
        boolean isDown = flow.localDefinition(and.left()).uncast() instanceof Expr.Binary earlier
                && earlier.operator().isRightShift();
        return by == Long.numberOfTrailingZeros(mask)
                && !isDown
                && flow.copies(and, Reach.ROUTINE).stream()
                        .noneMatch(copy -> copy.parent() instanceof Expr.Binary later
                                && later.is(Operator.SHIFT_LEFT)
                                && flow.isConstant(later.right(), by));
    }
}

package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * How far a position lies past a boundary: {@code at & 7}, {@code at % 8}, {@code at & (size - 1)}, {@code floorMod}
 * or a buffer's {@code alignmentOffset}.
 *
 * @param modulus the mask or the divisor
 */
public record Overshoot(Expr operation, Expr position, Expr modulus) {
    private static final int LARGEST_BOUNDARY = 4096;
    private static final Pattern HASH = Pattern.compile("(?i)hash|seed|rand");
    private static final Pattern BOUNDARY = Pattern.compile("(?i).*(align|boundary|page|block|word).*");

    public static Optional<Overshoot> of(Flow flow, Expr operation) {
        Overshoot found;
        if (operation instanceof Expr.Binary binary
                && (binary.is(Operator.AND) || binary.is(Operator.REMAINDER))
                && !binary.isCompound()) {
            Expr modulus = binary.is(Operator.AND) ? Forms.constantSide(flow, binary) : binary.right();
            found = new Overshoot(operation, binary.other(modulus), modulus);
        } else if (operation instanceof Expr.Call call
                && call.arguments().size() == 2
                && (call.name().equals("floorMod") || call.name().equals("alignmentOffset"))) {
            found = new Overshoot(operation, call.argument(0), call.argument(1));
        } else {
            return Optional.empty();
        }
        return operation.type().isIntegral() && (found.isOfBuffer() || found.isPlausible(flow))
                ? Optional.of(found)
                : Optional.empty();
    }

    private boolean isPlausible(Flow flow) {
        long size = boundary(flow).orElse(Long.BYTES);
        // Taking the low byte is no alignment, and with a boundary of two both distances are the same.
        boolean isBoundary = Long.bitCount(size) == 1 && size > 2 && size <= LARGEST_BOUNDARY && size != 1 << Byte.SIZE;
        Expr plain = position.uncast();
        return isBoundary
                && plain.type().bits() >= Integer.SIZE
                && flow.constant(plain).isEmpty();
    }

    public boolean isMask() {
        return operation instanceof Expr.Binary binary && binary.is(Operator.AND);
    }

    /** Whether the position is an index into a buffer, whose address is not known. */
    public boolean isOfBuffer() {
        return operation instanceof Expr.Call call
                && Accesses.isBuffer(call.method().owner());
    }

    private OptionalLong boundary(Flow flow) {
        OptionalLong number = flow.constant(modulus);
        return number.isPresent() && isMask() ? OptionalLong.of(number.getAsLong() + 1) : number;
    }

    /** Whether there is reason to take a modulus that is no constant for a boundary. */
    boolean hasBoundary(Flow flow) {
        if (boundary(flow).isPresent() || isOfBuffer()) {
            return true;
        } else if (!isMask()) {
            return BOUNDARY.matcher(modulus.text()).matches()
                    || flow.value(modulus).isPowerOfTwo();
        }
        return flow.definition(modulus) instanceof Expr.Binary less
                && Forms.isMinusOne(flow, less)
                && !flow.same(less.left(), position);
    }

    /** Whether it is taken of {@code -at} or {@code 8 - at}, which does give the distance to the next boundary. */
    boolean isNegated(Flow flow) {
        Linear form = new Offsets(flow, operation.routine()).of(position);
        return position.uncast() instanceof Expr.Unary
                || (!form.isConstant() && form.terms().values().stream().allMatch(factor -> factor < 0))
                || (position.uncast() instanceof Expr.Binary rest
                        && rest.is(Operator.SUBTRACT)
                        && rest.right().all(Expr.Binary.class).stream()
                                .anyMatch(inner -> inner.is(Operator.AND) || inner.is(Operator.REMAINDER)))
                || (position.uncast() instanceof Expr.Binary less
                        && less.is(Operator.SUBTRACT)
                        && flow.same(less.left(), modulus));
    }

    /** Whether the position is a hash or a random number, to which anything may be added. */
    boolean isMixed() {
        return HASH.matcher(position.text()).find()
                || (position.uncast() instanceof Expr.LocalAccess access
                        && access.local().assignments().stream()
                                .anyMatch(assign -> assign.value().uncast() instanceof Expr.Binary mix
                                        && (mix.is(Operator.XOR) || mix.is(Operator.MULTIPLY))));
    }
}

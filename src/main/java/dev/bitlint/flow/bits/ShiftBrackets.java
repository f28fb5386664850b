package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Names;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** Evidence, from values and from use, that a shift was meant to come before the sum beside it. */
public final class ShiftBrackets {
    private static final Pattern DISTANCE_WORD = Pattern.compile(
            "(shift|bit|log|lg|exp|scale|prec|level|depth|order|width|gain|extra|frac|guard|zoom|power|octave).*");

    private final Flow flow;
    private final Expr.Binary shift;
    private final Expr shifted;

    public ShiftBrackets(Flow flow, Expr.Binary shift) {
        this.flow = flow;
        this.shift = shift;
        this.shifted = shift.left().written();
    }

    /** For {@code a << k + b}: whether {@code b} is a term of the result and no part of the distance. */
    public boolean takesTerm(Expr.Binary distance) {
        Expr.Binary sum = distance;
        while (Chain.inner(sum.left())
                .filter(inner -> inner.operator().isAdditive())
                .isPresent()) {
            sum = (Expr.Binary) sum.left().written();
        }
        Expr term = sum.right().written();
        OptionalLong first = flow.constant(sum.left());
        long by = first.orElse(0);
        long amount = flow.constant(term).orElse(0);
        boolean countsFromTop = sum.is(Operator.SUBTRACT) && by >= Byte.SIZE && by % Byte.SIZE == 0;
        if (countsFromTop && !(isConstant(shifted) && amount == 1)) {
            return false;
        } else if (BracketOperands.isLiteral(sum.left()) && BracketOperands.isLiteral(term)) {
            return isConstant(distance);
        } else if (isConstant(term)) {
            return sum.is(Operator.ADD) && (amount > Long.SIZE || (isShiftedAgain() && flow.same(shifted, term)));
        } else if (first.isPresent() && (flow.same(shifted, term) || isRoundingUp(term))) {
            return true;
        }
        return sum.is(Operator.ADD)
                && (comesFromHash(term)
                        || (!isConstant(shifted) && shift.is(Operator.SHIFT_LEFT) && isLowField(term, by)));
    }

    /** As in {@code 1 << A + 1 << B}. */
    private boolean isShiftedAgain() {
        return !shift.site().isBracketed()
                && Uses.of(shift) instanceof Expr.Binary next
                && next.is(Operator.SHIFT_LEFT);
    }

    /** As in {@code n >> 3 + (n % 8 == 0 ? 0 : 1)}. */
    private boolean isRoundingUp(Expr term) {
        return term instanceof Expr.Conditional choice
                && choice.condition().all(Expr.Binary.class).stream()
                        .anyMatch(part -> (part.is(Operator.REMAINDER) || part.is(Operator.AND))
                                && flow.same(part.left(), shifted));
    }

    private boolean comesFromHash(Expr term) {
        return flow.localSources(term).stream()
                .anyMatch(source ->
                        source instanceof Expr.Call call && call.name().startsWith("hash"));
    }

    private boolean isLowField(Expr term, long by) {
        int width = shift.type().width();
        Value layout = BitLayout.of(flow, term, Reach.ROUTINE);
        if (layout.isNonNegative() && layout.max() >= 0xFF && Value.bitLength(layout.max()) < width - 1) {
            return true;
        } else if (by <= 0 || isDistance(term)) {
            return false;
        }
        boolean isAccumulated = by >= 3
                && Uses.targetOf(shift)
                        .filter(target -> flow.same(target, shifted.uncast()))
                        .isPresent();
        boolean isHashing = Names.words(shift.routine().name()).contains("hash")
                || Names.words(Names.of(shifted)).contains("hash");
        if (isHashing || isShiftedAgain() || BracketOperands.haveLikeSources(flow, shifted, term)) {
            return true;
        }
        Value value = flow.value(term);
        if (value.min() >= -by && value.max() < width - by) {
            // It could be a distance, unless it fills the very bits that the shift makes room for.
            return by >= 4 && value.max() == Value.allBits((int) by);
        }
        return by >= Byte.SIZE
                || isAccumulated
                || (value.isNonNegative() && Value.bitLength(value.max()) <= by)
                || term.uncast().type().bits() != Integer.SIZE
                || term instanceof Expr.ArrayLength
                || (term instanceof Expr.Call call && Set.of("length", "size").contains(call.name()));
    }

    /** Whether the routine shifts by it elsewhere, or it counts bits by its name or by a small factor. */
    private boolean isDistance(Expr term) {
        if (term instanceof Expr.Binary product && (product.is(Operator.MULTIPLY) || product.is(Operator.SHIFT_LEFT))) {
            return flow.constant(product.left()).orElse(Long.MAX_VALUE) <= Short.SIZE
                    || flow.constant(product.right()).orElse(Long.MAX_VALUE)
                            <= (product.is(Operator.MULTIPLY) ? Short.SIZE : 3);
        }
        return Names.words(Names.of(term)).stream().anyMatch(DISTANCE_WORD.asMatchPredicate())
                || (term instanceof Expr.LocalAccess access
                        && access.local().accesses().stream()
                                .anyMatch(other -> Uses.of(other) instanceof Expr.Binary use
                                        && use.operator().isShift()
                                        && use.right().contains(other)));
    }

    /** For {@code a + b << k}: whether only {@code b} was to be shifted. */
    public boolean takesBase(Expr.Binary sum) {
        Expr base = sum.left().written();
        Expr term = sum.right().written();
        if (!sum.is(Operator.ADD) || isConstant(term)) {
            return false;
        } else if (flow.same(base, term)) {
            return true;
        } else if (shift.operator().isRightShift()) {
            return flow.localDefinition(term) instanceof Expr.Binary span
                    && span.is(Operator.SUBTRACT)
                    && flow.same(span.right(), base);
        }
        return leavesRoomFor(base, term) || isArrayBase(base);
    }

    /** Whether the base fills the bits below the shifted term, or stands above it with a gap of just that size. */
    private boolean leavesRoomFor(Expr base, Expr term) {
        long by = flow.constant(shift.right()).orElse(0);
        Value placed = BitLayout.of(flow, base, Reach.ROUTINE);
        Value field = BitLayout.of(flow, term, Reach.ROUTINE);
        if (by < 4 || placed.isConstant() || field.max() < 0 || field.max() > 0xFFFF_FFFFL || field.isUnknown()) {
            return false;
        }
        boolean isBelow = by >= Byte.SIZE
                && placed.min() >= Byte.MIN_VALUE
                && Value.bitLength(placed.max() - Math.min(placed.min() + 1, 0)) == by;
        return isBelow || placed.trailingZeros() >= by + Value.bitLength(field.max());
    }

    private boolean isArrayBase(Expr base) {
        boolean isSetting =
                base instanceof Expr.FieldAccess access && access.field().has(Trait.STATIC) && !isConstant(base);
        return Names.of(base).endsWith("_BASE_OFFSET")
                || Names.of(isSetting ? flow.definition(base) : flow.localDefinition(base))
                        .equals("arrayBaseOffset");
    }

    private boolean isConstant(Expr expression) {
        return flow.constant(expression).isPresent();
    }
}

package dev.bitlint.rules.precedence;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.element;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.scaledUp;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.stream.Stream;

/** Evidence, from values and from use, that a shift was meant to come before the sum beside it. */
final class ShiftBrackets {
    private final Provenance provenance = Provenance.byContracts();
    private final Expr.Binary written;
    private final Term shift;

    ShiftBrackets(Flow flow, Expr.Binary written) {
        this.written = written;
        shift = flow.term(written);
    }

    /** For {@code a << k + b}: whether {@code b} is a term of the result and no part of the distance. */
    boolean takesTerm(Expr.Binary distance) {
        Optional<Expr.Binary> earlier =
                Chain.inner(distance.left()).filter(sum -> sum.operator().isAdditive());
        if (earlier.isPresent()) {
            return takesTerm(earlier.get());
        }
        Term first = shift.part(distance.left());
        Term second = shift.part(distance.right());
        if (first.constant().isPresent() && second.constant().isPresent()) {
            return distance.is(Operator.ADD) ? isTermOfConstants(first, second) : isDifferenceOfLiterals(first, second);
        } else if (distance.is(Operator.SUBTRACT)) {
            long by = first.constant().orElse(0);
            return by % Byte.SIZE != 0 && shift.left().isSame(second);
        }
        return second.constant().isPresent() ? isTerm(second, first) : isTerm(first, second);
    }

    /** Nobody writes 11 as {@code 12 - 1}, whereas {@code BITS - 1} is usual, and so is counting down from a width. */
    private boolean isDifferenceOfLiterals(Term first, Term second) {
        boolean countsFromTop = first.constant().orElseThrow() % Byte.SIZE == 0
                && !(shift.left().constant().isPresent() && second.isConstant(1));
        return !countsFromTop && areLiterals(first, second);
    }

    private boolean isTermOfConstants(Term first, Term second) {
        return areLiterals(first, second)
                || shift.right().constant().orElse(0) > 2 * Long.SIZE
                || (isShiftedAgain()
                        && (shift.left().isSame(second) || shift.left().isSame(first)));
    }

    private boolean areLiterals(Term first, Term second) {
        return Chain.isLiteral(first)
                && Chain.isLiteral(second)
                && shift.right().constant().isPresent();
    }

    private boolean isTerm(Term distance, Term term) {
        long by = distance.constant().orElse(0);
        if (by > Long.SIZE
                || (by != 0 && (shift.left().isSame(term) || isRoundingUp(term)))
                || term.sources(Reach.ROUTINE).stream().anyMatch(ShiftBrackets::isHash)) {
            return true;
        }
        return shift.left().constant().isEmpty() && shift.is(Operator.SHIFT_LEFT) && isLowField(term, by);
    }

    private static boolean isHash(Term source) {
        return source.contract().has(Tag.HASH);
    }

    /** As in {@code 1 << A + 1 << B}. */
    private boolean isShiftedAgain() {
        return Chain.outer(written).filter(next -> next.is(Operator.SHIFT_LEFT)).isPresent();
    }

    /** As in {@code n >> 3 + (n % 8 == 0 ? 0 : 1)}. */
    private boolean isRoundingUp(Term term) {
        Pattern rest = remainder(same(shift.left()), any()).or(and(same(shift.left()), any()));
        return term.as(Expr.Conditional.class).isPresent()
                && term.parts().stream().anyMatch(rest::matches);
    }

    private boolean isLowField(Term term, long by) {
        int width = shift.type().width();
        Value bits = provenance.layout(term).value();
        if (bits.isNonNegative() && bits.max() >= 0xFF && Value.bitLength(bits.max()) < width - 1) {
            return true;
        } else if (by <= 0 || isDistance(term)) {
            return false;
        } else if (Role.HASH.isMentionedBy(written.routine().name())
                || isShiftedAgain()
                || areTwins(shift.left(), term)) {
            return true;
        }
        Value value = term.value();
        if (value.min() >= -by && value.max() < width - by) {
            // It could be a distance, unless it fills the very bits that the shift makes room for.
            return by >= 4 && value.max() == Value.allBits((int) by);
        }
        return by >= Byte.SIZE
                || (by >= 3 && Mentions.updates(shift, shift.left()))
                || (value.isNonNegative() && Value.bitLength(value.max()) <= by)
                || term.uncast().type().bits() != Integer.SIZE
                || term.as(Expr.ArrayLength.class).isPresent()
                || term.contract().has(Tag.LENGTH)
                || term.contract().has(Tag.SIZE);
    }

    /** Two elements of one array, two results of one method, or two values under one mask. */
    static boolean areTwins(Term first, Term second) {
        Optional<String> method = methodOf(first);
        return (method.isPresent() && method.equals(methodOf(second)))
                || Stream.of(element(any("shared"), any()), and(any(), constant("shared")))
                        .map(Patterns::uncast)
                        .anyMatch(shape -> shape.match(first)
                                .flatMap(one -> shape.match(second, one, Optional::of))
                                .isPresent());
    }

    private static Optional<String> methodOf(Term value) {
        return value.trail(Reach.ROUTINE).stream()
                .map(copy -> copy.expression().uncast())
                .filter(copy -> copy instanceof Expr.Call)
                .map(call -> ((Expr.Call) call).method().descriptor())
                .findFirst();
    }

    /** Whether the routine shifts by it elsewhere, or it counts bits by a small factor or by its name. */
    private boolean isDistance(Term term) {
        Pattern distance = same(term).or(add(same(term), any())).or(subtract(any(), same(term)));
        return scaledUp(any(), "bits")
                        .when(found -> found.number("bits") <= 3)
                        .or(multiply(any(), constant("factor", factor -> factor <= Short.SIZE)))
                        .matches(term)
                || term.trail(Reach.ROUTINE).stream().anyMatch(copy -> Role.EXPONENT.isMentionedBy(copy.expression()))
                || shiftLeft(any(), distance)
                        .or(shiftRight(any(), distance))
                        .among(Mentions.usesOf(term))
                        .anyMatch(other -> !other.get(Patterns.WHOLE).equals(shift));
    }

    /** For {@code a + b << k}: whether only {@code b} was to be shifted. */
    boolean takesBase(Expr.Binary sum) {
        Term base = shift.part(sum.left());
        Term term = shift.part(sum.right());
        if (!sum.is(Operator.ADD) || term.constant().isPresent()) {
            return false;
        } else if (base.isSame(term)) {
            return true;
        } else if (written.operator().isRightShift()) {
            return subtract(any(), same(base)).matches(term);
        }
        return leavesRoomFor(base, term) || isArrayBase(base);
    }

    /** Whether the base fills the bits below the shifted term, or stands above it with a gap of just that size. */
    private boolean leavesRoomFor(Term base, Term term) {
        long by = shift.right().constant().orElse(0);
        Value placed = provenance.layout(base).value();
        Value field = provenance.layout(term).value();
        if (by < 4 || placed.isConstant() || field.max() < 0 || field.max() > 0xFFFF_FFFFL || field.isUnknown()) {
            return false;
        }
        boolean isBelow = by >= Byte.SIZE
                && placed.min() >= Byte.MIN_VALUE
                && Value.bitLength(placed.max() - Math.min(placed.min() + 1, 0)) == by;
        return isBelow || placed.trailingZeros() >= by + Value.bitLength(field.max());
    }

    /** Where the elements of an array start, which only {@code Unsafe} tells. It is in bytes already. */
    private static boolean isArrayBase(Term base) {
        Expr origin = base.unwidened(Reach.PROGRAM).expression();
        Type owner = origin instanceof Expr.Call call
                ? call.method().owner()
                : origin instanceof Expr.FieldAccess access ? access.field().owner() : Type.UNKNOWN;
        return owner.simpleName().equals("Unsafe") && Role.INDEX.isNamedBy(origin);
    }
}

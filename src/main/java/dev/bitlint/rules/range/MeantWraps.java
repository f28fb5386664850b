package dev.bitlint.rules.range;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.narrowed;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.xor;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Operator;

/** Shifts that give the right value although, or because, Java takes their distance modulo the width. */
final class MeantWraps {
    private MeantWraps() {}

    static boolean isMeant(Term shift, long distance) {
        return (shift.is(Operator.SHIFT_LEFT) ? isUndone(shift) : isMeantDown(shift, distance)) || isRotation(shift);
    }

    private static boolean isMeantDown(Term shift, long distance) {
        int width = shift.type().width();
        Term value = shift.left();
        boolean isFromTop = subtract(constant(Long.SIZE), any()).matches(shift.right())
                && ((value.isConstant(-1) && shift.is(Operator.SHIFT_RIGHT_UNSIGNED))
                        || (distance > width && distance < Long.SIZE));
        boolean takesSign = distance == Long.SIZE - 1 && !narrowed(any()).matches(value);
        boolean takesTopField = value.is(Operator.SHIFT_LEFT)
                && distance % width != 0
                && (distance > Long.SIZE || isUndone(value.unwidened()));
        // On an int, `x | x >> 32` is x, as it would be on a long with no upper half.
        boolean isIdle = distance == width && isUsedIn(or(it(), same(value)), shift);
        boolean changesWord = shift.right().constant().isEmpty()
                && value.sources(Reach.ROUTINE).size() > 1;
        return isFromTop || takesSign || takesTopField || isIdle || changesWord;
    }

    /** {@code x << 56 >> 56} keeps the low byte of an int as it does of a long. */
    private static boolean isUndone(Term shift) {
        return shift.right().constant().orElse(1) % shift.type().width() != 0
                && isUsedIn(shiftRight(it(), same(shift.right())), shift);
    }

    private static boolean isRotation(Term shift) {
        Pattern rest = any().where(other ->
                (shift.right().constant().orElse(0) + other.constant().orElse(0))
                                % shift.type().width()
                        == 0);
        Pattern otherHalf = shift.is(Operator.SHIFT_LEFT)
                ? shiftRight(same(shift.left()), rest)
                : shiftLeft(same(shift.left()), rest);
        return isUsedIn(or(it(), otherHalf).or(xor(it(), otherHalf)).or(add(it(), otherHalf)), shift);
    }

    private static boolean isUsedIn(Pattern pattern, Term shift) {
        return pattern.around(shift, Reach.ROUTINE).findAny().isPresent();
    }
}

package dev.bitlint.flow.signs;

import dev.bitlint.flow.Flow;
import dev.bitlint.flow.Reach;
import dev.bitlint.flow.tree.Assignments;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Node;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.flow.tree.Stmt;
import dev.bitlint.flow.tree.Type;
import dev.bitlint.value.Value;
import java.util.Optional;

/**
 * Copies of a sign bit that do harm.
 *
 * @param widened where the signed value is widened without a mask
 * @param damage the expression whose value they spoil
 * @param looksForgotten whether it is the one field without a mask among others from the same kind of data
 */
public record Smear(Kind kind, Expr.Cast widened, Expr damage, boolean looksForgotten) {
    public enum Kind {
        /** They cover another field of a joined word. */
        OVER_FIELD,
        /** They make negative a word that is used as an index or a length. */
        MAKES_NEGATIVE,
        /** {@code >>>} shifts them down into the result. */
        SHIFTED_DOWN,
        /** They are printed, or index a table that has an entry for every unsigned value. */
        TAKEN_AS_UNSIGNED
    }

    public static Optional<Smear> of(Flow flow, Expr.Cast widened) {
        Type from = widened.operand().type();
        if (!widened.widens()
                || from.is(Type.Kind.CHAR)
                || !flow.localValue(widened).mayBeNegative()) {
            return Optional.empty();
        }
        Optional<Smear> smear = JoinedWord.of(flow, widened).stream()
                .flatMap(word -> inWord(flow, widened, word).stream())
                .findFirst();
        if (smear.isEmpty() && !from.is(Type.Kind.INT)) {
            smear = flow.copies(widened, Reach.ROUTINE).stream()
                    .flatMap(copy -> alone(flow, widened, copy).stream())
                    .findFirst();
        }
        return smear.filter(found -> !UnsignedUse.isSignTested(flow, flow.copies(widened, Reach.ROUTINE))
                && SignedData.isNegativeInPractice(flow, widened.operand()));
    }

    private static Optional<Smear> inWord(Flow flow, Expr.Cast widened, JoinedWord word) {
        int size = widened.operand().type().bits();
        Expr.Binary join = word.join();
        if (word.top() >= word.whole().type().width() || word.isCrowded(flow, size)) {
            return Optional.empty();
        }
        Optional<Expr> above = word.fieldAbove(flow);
        // A sum or an xor loses nothing, so it takes more to show that a word was meant.
        boolean isWord = join.is(Operator.OR)
                || (size == Integer.SIZE
                        ? join.is(Operator.ADD)
                                && above.isPresent()
                                && Negativity.of(flow, widened)
                                        .filter(reason -> reason.kind() == Negativity.Kind.TOP_BIT)
                                        .isPresent()
                        : word.hasMaskedField(flow) || (join.is(Operator.ADD) && size == Byte.SIZE));
        boolean adjoins = above.filter(
                        field -> join.is(Operator.OR) || flow.localValue(field).trailingZeros() == word.top())
                .isPresent();
        Kind kind;
        if (isWord && (adjoins || (size < Integer.SIZE && word.isFilledByLoop(flow, size)))) {
            kind = Kind.OVER_FIELD;
        } else if (isWord
                && size < Integer.SIZE
                && word.top() > size
                && word.top() % Byte.SIZE == 0
                && (join.is(Operator.XOR) || UnsignedUse.of(flow, word.whole()).isPresent())) {
            kind = Kind.MAKES_NEGATIVE;
        } else {
            return Optional.empty();
        }
        boolean isErrorFlag =
                (!(widened.operand() instanceof Expr.ArrayAccess) || SignedData.isLookedUp(flow, widened.operand()))
                        && UnsignedUse.isSignTested(flow, flow.copies(word.whole(), Reach.ROUTINE));
        return !isErrorFlag && flow.value(word.piece()).mayBeNegative() && flow.usesBits(word.piece(), word.smear())
                ? Optional.of(new Smear(
                        kind,
                        widened,
                        join,
                        kind == Kind.OVER_FIELD
                                && size == Byte.SIZE
                                && widened.operand() instanceof Expr.ArrayAccess
                                && word.hasMaskedField(flow)))
                : Optional.empty();
    }

    private static Optional<Smear> alone(Flow flow, Expr.Cast widened, Expr copy) {
        int size = widened.operand().type().bits();
        if (!flow.localValue(copy).mayBeNegative() || copy.type().bits() <= size) {
            return Optional.empty();
        }
        if (copy.parent() instanceof Expr.Binary shift
                && shift.operator().isRightShift()
                && shift.left().is(copy)) {
            long distance = flow.constant(shift.right()).orElse(1);
            if (shift.is(Operator.SHIFT_RIGHT)) {
                return flow.copies(shift, Reach.ROUTINE).stream()
                                .anyMatch(index -> UnsignedUse.isIndex(index)
                                        && flow.localValue(index).mayBeNegative())
                        ? Optional.of(new Smear(Kind.TAKEN_AS_UNSIGNED, widened, shift, false))
                        : Optional.empty();
            }
            // Shifting by the full width less one just asks for the sign.
            boolean isFixed = flow.constant(shift.right()).isPresent();
            // A field cut out at a varying place has a mask of matching, but unknown, width.
            boolean isCutOut = !isFixed && shift.parent() instanceof Expr.Binary mask && mask.is(Operator.AND);
            boolean spoils = distance > 0
                    && distance < size
                    && !isCutOut
                    && !isCountedOut(shift)
                    && flow.usesBits(shift, -1L << (isFixed ? size - distance : size));
            return spoils ? Optional.of(new Smear(Kind.SHIFTED_DOWN, widened, shift, false)) : Optional.empty();
        }
        if (size == Byte.SIZE
                && copy.parent() instanceof Expr.Binary mix
                && mix.is(Operator.XOR)
                && isShiftedOutBitByBit(flow, mix)) {
            return Optional.of(new Smear(Kind.SHIFTED_DOWN, widened, mix, false));
        }
        if (size == Byte.SIZE
                && copy.is(widened)
                && copy.parent() instanceof Expr.ArrayAccess entry
                && entry.index().is(copy)
                && isPlainByte(widened)
                && flow.length(entry.array()).equals(Value.constant(Integer.SIZE, 1 << Byte.SIZE))) {
            return Optional.of(new Smear(Kind.TAKEN_AS_UNSIGNED, widened, entry, false));
        }
        boolean isPrinted = UnsignedUse.isPrintedAsDigits(copy)
                && size == Byte.SIZE
                && !(widened.operand() instanceof Expr.Call)
                && copy.parent() instanceof Expr.Call call
                && isKeptWhole(flow, call)
                && call.enclosing(Stmt.Throw.class).isEmpty();
        return isPrinted ? Optional.of(new Smear(Kind.TAKEN_AS_UNSIGNED, widened, copy, false)) : Optional.empty();
    }

    /** A loop that takes a counted number of bits off the low end stops before the sign arrives there. */
    private static boolean isCountedOut(Expr.Binary shift) {
        if (Assignments.spelling(shift).isEmpty() || !(shift.left().uncast() instanceof Expr.LocalAccess shifted)) {
            return false;
        }
        Node loop = shift.parent();
        while (loop != null && !(loop instanceof Stmt.Loop || loop instanceof Stmt.ForEach)) {
            loop = loop.parent();
        }
        boolean endsOnValue = loop instanceof Stmt.Loop plain
                && (plain.condition() == null
                        || shifted.local().accesses().stream().anyMatch(plain.condition()::contains));
        return loop != null
                && !endsOnValue
                && shifted.local().assignments().stream().filter(loop::contains).count() == 1;
    }

    /** An element or a local declared as a byte, with no cast to show that its sign was thought about. */
    private static boolean isPlainByte(Expr.Cast widened) {
        return !widened.explicit()
                && !widened.site().isBracketed()
                && widened.operand().type().equals(Type.BYTE)
                && (widened.operand() instanceof Expr.ArrayAccess || widened.operand() instanceof Expr.LocalAccess);
    }

    /** As a CRC does with each byte that it takes in. */
    private static boolean isShiftedOutBitByBit(Flow flow, Expr.Binary mix) {
        return flow.copies(mix, Reach.ROUTINE).stream()
                .anyMatch(copy -> copy.parent() instanceof Expr.Binary shift
                        && shift.operator().isRightShift()
                        && flow.constant(shift.right()).orElse(0) == 1
                        && copy.type().bits() > Byte.SIZE
                        && shift.enclosing(Stmt.Loop.class)
                                .filter(loop -> !loop.contains(mix))
                                .isPresent()
                        && flow.usesBits(mix, -1L << Byte.SIZE));
    }

    private static boolean isKeptWhole(Flow flow, Expr.Call digits) {
        return flow.copies(digits, Reach.ROUTINE).stream()
                .noneMatch(copy ->
                        copy.parent() instanceof Expr.Call call && call.name().equals("substring"));
    }
}

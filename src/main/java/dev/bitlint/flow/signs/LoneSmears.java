package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.OptionalLong;

/** Finds sign bits that do harm where a value is used on its own. */
final class LoneSmears {
    private final Flow flow;
    private final Expr.Cast widened;
    private final int size;

    private LoneSmears(Flow flow, Expr.Cast widened) {
        this.flow = flow;
        this.widened = widened;
        this.size = widened.operand().type().bits();
    }

    static Optional<Smear> find(Flow flow, Expr.Cast widened) {
        LoneSmears search = new LoneSmears(flow, widened);
        for (Expr copy : flow.copies(widened, Reach.ROUTINE)) {
            Optional<Smear> smear = search.at(copy);
            if (smear.isPresent()) {
                return smear.filter(found -> flow.localValue(widened).mayBeNegative());
            }
        }
        return Optional.empty();
    }

    private Optional<Smear> at(Expr copy) {
        if (size == Byte.SIZE && isResultOfRead(copy)) {
            return Optional.of(new Smear(Smear.Kind.TAKEN_AS_UNSIGNED, widened, copy, false));
        }
        if (copy.type().bits() <= size
                || !(copy.parent() instanceof Expr use)
                || !mayMind(use)
                || !flow.localValue(copy).mayBeNegative()) {
            return Optional.empty();
        }
        if (use instanceof Expr.Binary test && test.operator().isEquality() && isUnsignedTwin(test.other(copy))) {
            return Optional.of(new Smear(Smear.Kind.NEVER_EQUAL, widened, test, false));
        }
        if (size == Integer.SIZE) {
            return Optional.empty();
        }
        boolean isShiftedDown;
        boolean isTakenAsUnsigned;
        if (use instanceof Expr.Binary shift
                && shift.operator().isRightShift()
                && shift.left().is(copy)) {
            isShiftedDown = shift.is(Operator.SHIFT_RIGHT_UNSIGNED) && keepsSignBits(shift);
            isTakenAsUnsigned = shift.is(Operator.SHIFT_RIGHT) && givesIndex(shift);
        } else {
            isShiftedDown = size == Byte.SIZE
                    && use instanceof Expr.Binary mix
                    && mix.is(Operator.XOR)
                    && isShiftedOutBitByBit(mix);
            isTakenAsUnsigned = size == Byte.SIZE && (indexesFullTable(copy) || isPrinted(copy));
        }
        return isShiftedDown || isTakenAsUnsigned
                ? Optional.of(new Smear(
                        isShiftedDown ? Smear.Kind.SHIFTED_DOWN : Smear.Kind.TAKEN_AS_UNSIGNED, widened, use, false))
                : Optional.empty();
    }

    /** Whether the use has the shape of one that {@link #at} looks for. */
    private boolean mayMind(Expr use) {
        if (use instanceof Expr.Binary operation) {
            return operation.operator().isEquality()
                    || (size < Integer.SIZE && (operation.operator().isRightShift() || operation.is(Operator.XOR)));
        }
        return size == Byte.SIZE;
    }

    /** A value that is masked to, or documented as, an unsigned number of the same size. */
    private boolean isUnsignedTwin(Expr other) {
        Expr defined = flow.localDefinition(other);
        boolean isMade = defined instanceof Expr.Binary mask
                ? mask.is(Operator.AND)
                : defined instanceof Expr.Call call && call.name().equals("getValue");
        return isMade
                && !flow.localValue(other).isConstant()
                && flow.localValue(other).min() == 0
                && flow.localValue(other).max() == Value.allBits(size)
                && flow.value(other).max() == Value.allBits(size);
    }

    private boolean keepsSignBits(Expr.Binary shift) {
        OptionalLong distance = flow.constant(shift.right());
        if (distance.isEmpty()) {
            // A field cut out at a varying place has a mask of matching, but unknown, width.
            return !(shift.parent() instanceof Expr.Binary mask && mask.is(Operator.AND))
                    && flow.usesBits(shift, -1L << size);
        }
        // A shift past all of the value's own bits just asks for the sign.
        int kept = size - (int) distance.getAsLong();
        return kept > 0
                && kept < size
                && !isCountedOut(shift)
                && flow.usesBits(shift, -1L << kept, Smear.harmlessTests(flow, shift, kept - 1));
    }

    /** A loop that takes a counted number of bits off the low end stops before the sign arrives there. */
    private static boolean isCountedOut(Expr.Binary shift) {
        if (!shift.isCompound() || !(shift.left().uncast() instanceof Expr.LocalAccess shifted)) {
            return false;
        }
        Stmt loop = shift.enclosingLoop().orElse(null);
        boolean endsOnValue = loop instanceof Stmt.Loop plain
                && (plain.condition() == null
                        || shifted.local().accesses().stream().anyMatch(plain.condition()::contains));
        return loop != null
                && !endsOnValue
                && shifted.local().assignments().stream().filter(loop::contains).count() == 1;
    }

    private boolean givesIndex(Expr.Binary shift) {
        return flow.copies(shift, Reach.ROUTINE).stream()
                .anyMatch(index ->
                        UnsignedUse.isIndex(index) && flow.localValue(index).mayBeNegative());
    }

    /** As a CRC does with each byte that it takes in. */
    private boolean isShiftedOutBitByBit(Expr.Binary mix) {
        return flow.copies(mix, Reach.ROUTINE).stream()
                .anyMatch(copy -> copy.parent() instanceof Expr.Binary shift
                        && shift.operator().isRightShift()
                        && flow.isConstant(shift.right(), 1)
                        && copy.type().bits() > Byte.SIZE
                        && shift.enclosing(Stmt.Loop.class)
                                .filter(loop -> !loop.contains(mix))
                                .isPresent()
                        && flow.usesBits(mix, -1L << Byte.SIZE));
    }

    /** With no cast to show that its sign was thought about. */
    private boolean indexesFullTable(Expr copy) {
        Expr signed = widened.operand();
        return copy.is(widened)
                && copy.parent() instanceof Expr.ArrayAccess entry
                && entry.index().is(copy)
                && !widened.explicit()
                && signed.type().equals(Type.BYTE)
                && flow.length(entry.array()).equals(Value.constant(Integer.SIZE, 1 << Byte.SIZE));
    }

    /** A stream's {@code read()} must give 0 to 255, since -1 means the end. */
    private static boolean isResultOfRead(Expr copy) {
        Routine routine = copy.routine();
        return copy.parent() instanceof Stmt.Return
                && !copy.isInClosure()
                && routine.name().equals("read")
                && routine.parameters().isEmpty()
                && routine.unit().isSubtype(routine.owner(), "java.io.InputStream");
    }

    /** Not in the message of an exception, and not where the digits are cut down afterwards. */
    private boolean isPrinted(Expr copy) {
        return UnsignedUse.isPrintedAsDigits(copy)
                && !(widened.operand() instanceof Expr.Call)
                && copy.parent() instanceof Expr.Call digits
                && digits.enclosing(Stmt.Throw.class).isEmpty()
                && digits.routine().body().all(Expr.Call.class).stream()
                        .noneMatch(call -> call.name().equals("substring"));
    }
}

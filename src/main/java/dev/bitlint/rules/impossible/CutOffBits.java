package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.BitLayout;
import dev.bitlint.flow.bits.ExcessDistance;
import dev.bitlint.flow.bits.MeantWraps;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** The part of {@link ImpossibleBitTest} that finds a flag or a field which lies wholly above the type that is to hold it. */
final class CutOffBits {
    private CutOffBits() {}

    /** A cast that is written, or the one that a compound assignment hides. */
    static void checkCast(Expr.Cast cast, Check check) {
        if (!(cast.operand() instanceof Expr.Binary whole)) {
            return;
        }
        Flow flow = check.flow();
        int size = cast.type().bits();
        String type = (size == Integer.SIZE ? "an " : "a ") + cast.type().keyword();
        boolean setsFlags = whole.is(Operator.OR) || (whole.is(Operator.XOR) && !cast.explicit());
        for (Expr term : Uses.termsOf(whole)) {
            Value bits = BitLayout.of(flow, term, Reach.ROUTINE);
            boolean isPlaced = bits.isConstant()
                    ? bits.isPowerOfTwo() && (setsFlags || whole.is(Operator.SHIFT_LEFT))
                    : isField(term);
            if (isPlaced && bits.possibleOnes() != 0 && bits.trailingZeros() >= size) {
                report(
                        cast,
                        quote(term) + " has no bit below bit " + bits.trailingZeros() + ", so none of it fits " + type,
                        check);
                return;
            }
            if (setsFlags
                    && !bits.isConstant()
                    && term instanceof Expr.Binary flag
                    && flag.is(Operator.SHIFT_LEFT)
                    && flow.isConstant(flag.left(), 1)) {
                ExcessDistance.past(flow, flag, size)
                        .filter(found -> !MeantWraps.isMeant(flow, flag, found.distance()))
                        .ifPresent(found -> report(cast, quote(flag) + " does not always fit " + type, check)
                                .because("the distance reaches " + found.distance(), found.cause()));
            }
        }
    }

    private static boolean isField(Expr term) {
        return term instanceof Expr.Binary part && (part.is(Operator.SHIFT_LEFT) || part.is(Operator.AND));
    }

    private static Draft report(Expr.Cast cast, String message, Check check) {
        Expr whole = cast.operand();
        long dropped = ~Value.allBits(cast.type().bits());
        Optional<Witness> witness = Witnesses.shownAs(check.flow(), whole.type(), cast, sample -> {
            sample.require(sample.of(whole) > 0 && (sample.of(whole) & dropped) != 0);
            return sample.of(whole);
        });
        return check.warning(cast, message).witness(witness).explains(cast);
    }

    /** {@code out.write(x & 0xFF00)}, which writes the low byte alone. */
    static void checkWrite(Expr.Call call, Check check) {
        if (call.arguments().size() == 1 && isField(call.argument(0))) {
            Expr field = call.argument(0);
            Value bits = BitLayout.written(check.flow(), field);
            if (!bits.isConstant()
                    && bits.trailingZeros() >= Byte.SIZE
                    && !check.flow().usesBits(field, bits.possibleOnes())) {
                check.warning(
                        field,
                        quote(field) + " has no bit below bit " + bits.trailingZeros() + ", so `" + call.name()
                                + "` writes 0");
            }
        }
    }

    /** A test of a flag that lies above its variable. If the flag is also stored there, the store is the fault. */
    static void checkTest(Expr.Binary and, Value flag, Check check) {
        Expr holder = and.left().written();
        int size = holder.type().bits();
        int bit = flag.trailingZeros();
        if (!holder.type().isIntegral()
                || !flag.isConstant()
                || !flag.isPowerOfTwo()
                || bit < size
                || bit == Integer.SIZE - 1
                || !Uses.isCompared(and)) {
            return;
        }
        List<Expr.Assign> stores = holder instanceof Expr.FieldAccess access
                ? Assignments.of(access.field())
                : holder instanceof Expr.LocalAccess access ? access.local().assignments() : List.of();
        if (stores.stream()
                .flatMap(store -> store.value().all(Expr.class).stream())
                .noneMatch(part -> check.flow().same(part, and.right()))) {
            check.warning(
                    and,
                    quote(and.right()) + " is bit " + bit + ", but " + quote(holder) + " has " + size
                            + " bits, so this tests its sign");
        }
    }
}

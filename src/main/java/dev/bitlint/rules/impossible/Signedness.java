package dev.bitlint.rules.impossible;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Witness;
import dev.bitlint.flow.bits.BitLayout;
import dev.bitlint.flow.bits.Comparison;
import dev.bitlint.flow.bits.MaskSources;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** The part of {@link ImpossibleBitTest} that finds a signed value compared with an unsigned one of the same size. */
final class Signedness {
    private Signedness() {}

    /** For a comparison that the type or the documented range of {@code origin} decides. */
    static void check(Comparison test, Expr origin, String message, Check check) {
        Flow flow = check.flow();
        boolean isChar = origin.type().is(Type.Kind.CHAR);
        boolean isByteAsInt =
                origin.type().is(Type.Kind.INT) && test.constant() >= Byte.MIN_VALUE && test.constant() < 0;
        int size = isByteAsInt ? Byte.SIZE : origin.type().bits();
        boolean isConfused = (isChar || isByteAsInt) ? wantsNegative(test, origin) : wantsUnsigned(test, size);
        if (!(isConfused || test.operator().isEquality())
                || isNeedless(flow, test, 1L << (size - 1))
                || !isFirstOnLine(flow, test, origin)) {
            return;
        }
        Optional<Witness> witness = Optional.empty();
        if (isConfused) {
            witness = Witnesses.of(flow, test.node(), sample -> {
                long value = sample.of(test.tested());
                return test.holdsFor((isChar || isByteAsInt) ? Value.wrap(size, value) : value & Value.allBits(size))
                        ? 1
                        : 0;
            });
            if (witness.isEmpty()) {
                return;
            }
        }
        Value range = BitLayout.of(flow, origin, Reach.ROUTINE);
        Draft draft = check.fault(
                test.node(),
                message + ": " + quote(origin) + " lies between " + range.min() + " and " + range.max(),
                true,
                witness);
        if (isConfused && !isChar) {
            draft.repair(rewrite -> unsign(rewrite, isByteAsInt ? test.bound() : test.tested(), size));
        }
    }

    private static boolean wantsNegative(Comparison test, Expr origin) {
        return test.operator().isEquality()
                ? test.constant() < 0
                : test.splitsAt(0) && origin instanceof Expr.Cast cast && BitLayout.isByteRead(cast.operand());
    }

    private static boolean wantsUnsigned(Comparison test, int size) {
        long largest = Value.allBits(size);
        return test.operator().isEquality()
                ? test.constant() > largest / 2 && test.constant() <= largest
                : test.holdsFor(largest / 2) != test.holdsFor(largest);
    }

    /** As in {@code b < 0 || b > 127}, where another test deals with the negative values. */
    private static boolean isNeedless(Flow flow, Comparison test, long half) {
        return (test.splitsAt(half) && test.bound().text().endsWith("MAX_VALUE"))
                || test.siblings(flow).stream().anyMatch(other -> standsIn(other, test, half));
    }

    private static boolean standsIn(Comparison other, Comparison test, long half) {
        if (other.operator().isEquality()) {
            return Math.abs(other.constant() - test.constant()) == 2 * half;
        }
        return !other.node().is(test.node())
                && other.constant() < half
                && !other.splitsAt(half)
                && (test.splitsAt(half)
                        || (other.splitsAt(0) && !test.operator().isEquality()));
    }

    /** {@code b >= 0xC0 && b <= 0xDF} is one fault. */
    private static boolean isFirstOnLine(Flow flow, Comparison test, Expr origin) {
        return test.operator().isEquality()
                || test.siblings(flow).stream()
                        .noneMatch(other -> other.node().isBefore(test.node())
                                && other.node().line() == test.node().line()
                                && other.decidedBy(Datum.anyOf(origin.type())).isPresent());
    }

    /** {@code header[i] != SIGNATURE[i]}, where one side has signed bytes and the table or the other side has not. */
    static void checkTable(Expr.Binary test, Check check) {
        Flow flow = check.flow();
        Expr data = test.left().written();
        Expr entry = test.right().written();
        boolean isSigned = data.type().is(Type.Kind.BYTE);
        if (!(entry instanceof Expr.ArrayAccess) || isSigned == entry.type().is(Type.Kind.BYTE)) {
            return;
        }
        Value range = BitLayout.of(flow, data, Reach.ROUTINE);
        if (range.isConstant() || (!isSigned && range.max() != 0xFF)) {
            return;
        }
        List<Expr> elements = MaskSources.elementsOf(flow, entry);
        boolean holdsBytes = elements.stream()
                .allMatch(element -> flow.constant(element).stream()
                        .anyMatch(value -> value >= (isSigned ? 0 : Byte.MIN_VALUE) && value <= 0xFF));
        elements.stream()
                .filter(element ->
                        holdsBytes && !range.contains(flow.constant(element).orElseThrow()))
                .findFirst()
                .ifPresent(element -> check.warning(
                                test,
                                quote(data) + " lies between " + range.min() + " and " + range.max()
                                        + ", so it never equals the table's " + quote(element))
                        .repair(rewrite -> unsign(rewrite, isSigned ? data : entry, Byte.SIZE)));
    }

    /** {@code b | 0xFF}, which sets all the bits that {@code b & 0xFF} would keep. */
    static void checkOr(Expr.Binary or, Check check) {
        Expr value = or.left().written();
        if (value.type().is(Type.Kind.BYTE) && check.flow().isConstant(or.right(), 0xFF) && !or.isCompound()) {
            check.warning(or, quote(or) + " sets every bit of the byte, and keeps only its sign")
                    .witness(Witnesses.ofBits(check.flow(), or, sample -> sample.of(value) & 0xFF))
                    .explains(or)
                    .repair(rewrite -> rewrite.replaceOperator(or, Operator.AND));
        }
    }

    static Rewrite unsign(Rewrite rewrite, Expr signed, int size) {
        Code mask = Code.lowMask(size, size == Integer.SIZE);
        return rewrite.replace(signed.written(), Code.of(signed).unbracketed().with(Operator.AND, mask));
    }
}

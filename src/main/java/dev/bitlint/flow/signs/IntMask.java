package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Names;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Optional;

/**
 * A mask written as a negative int, such as {@code 0xFFFFFFFF}, where the 32 bits that it shows were meant of a long.
 *
 * @param literal where the mask is written
 * @param operation the {@code &} or {@code |} that it spoils
 */
public record IntMask(Expr.Literal literal, Expr.Binary operation, Expr mask) {

    /** An int mask with fewer trailing zeros than this rounds down, and then its sign bits are wanted. */
    private static final int LARGEST_ALIGNMENT = 16;

    public static Optional<IntMask> of(Flow flow, Expr.Binary operation) {
        if (!operation.is(Operator.AND) && !operation.is(Operator.OR)) {
            return Optional.empty();
        }
        for (Expr mask : operation.children()) {
            if (!mayBeIntLiteral(flow, mask.written() instanceof Expr.Unary not ? not.operand() : mask)) {
                continue;
            }
            Value value = flow.localValue(mask);
            long bits = value.isConstant() ? value.constant() : 0;
            boolean isAnd = operation.is(Operator.AND);
            Expr written = mask;
            if (isAnd
                    && operation.type().is(Type.Kind.LONG)
                    && mask.written() instanceof Expr.Unary not
                    && not.is(Expr.Unary.Kind.COMPLEMENT)
                    && bits > 0) {
                written = not.operand();
                bits = ~bits;
            }
            boolean rounds = isAnd && bits != -1 && Long.numberOfTrailingZeros(bits) < LARGEST_ALIGNMENT;
            if (bits < 0 && bits >= Integer.MIN_VALUE && !rounds && doesHarm(flow, operation, mask, bits)) {
                return lackingSuffix(flow.definition(written)).map(literal -> new IntMask(literal, operation, mask));
            }
        }
        return Optional.empty();
    }

    /** Told from constants alone, which spares most routines an evaluation. */
    private static boolean mayBeIntLiteral(Flow flow, Expr mask) {
        Expr defined = flow.localDefinition(mask);
        return flow.constant(defined).isPresent()
                || (defined instanceof Expr.Binary shift && lackingSuffix(shift).isPresent());
    }

    /** The int literal of {@code 0x80000000} or of {@code 1 << 31}. */
    private static Optional<Expr.Literal> lackingSuffix(Expr mask) {
        Expr first = mask instanceof Expr.Binary shift && shift.is(Operator.SHIFT_LEFT) ? shift.left() : mask;
        return first instanceof Expr.Literal literal
                        && literal.type().is(Type.Kind.INT)
                        && !literal.text().startsWith("-")
                ? Optional.of(literal)
                : Optional.empty();
    }

    private static boolean doesHarm(Flow flow, Expr.Binary operation, Expr mask, long bits) {
        Expr operand = operation.other(mask);
        if (operation.type().is(Type.Kind.INT)) {
            // Only the mask that does nothing at all gives away that a long was meant.
            return operation.is(Operator.AND)
                    && bits == -1
                    && flow.value(operand).mayBeNegative()
                    && (isPrinted(operation)
                            || Widening.of(flow, operation)
                                    .filter(wide -> flow.usesBits(wide.cast(), Widening.HIGH_HALF))
                                    .isPresent());
        }
        boolean isFlagTest = bits != -1
                && operation.parent() instanceof Expr.Binary test
                && test.operator().isEquality();
        boolean isFlagSet = operation.is(Operator.OR)
                && flow.constant(operation).isPresent()
                && !(mask.written() instanceof Expr.Literal);
        return !isFlagTest
                && !isFlagSet
                && (bits == -1 || operation.is(Operator.OR) || isFullLong(flow, operand))
                && (operation.is(Operator.OR)
                                        ? ~flow.value(operand).ones()
                                        : flow.value(operand).possibleOnes())
                                >>> Integer.SIZE
                        != 0
                && flow.usesBits(operation, Widening.HIGH_HALF);
    }

    /** A long that comes from out of sight is as likely to be an unsigned int. */
    private static boolean isFullLong(Flow flow, Expr operand) {
        return flow.localSources(operand).stream()
                .anyMatch(source -> source instanceof Expr.LocalAccess
                        || source instanceof Expr.Binary
                        || source.type().is(Type.Kind.INT)
                        || Names.words(Names.of(source)).contains("long"));
    }

    private static boolean isPrinted(Expr value) {
        return value.parent() instanceof Expr.Call call
                ? call.name().matches("append|print|println") && JdkMethods.isOfJdk(call)
                : value.parent() instanceof Expr.Opaque text && text.type().is("java.lang.String");
    }
}

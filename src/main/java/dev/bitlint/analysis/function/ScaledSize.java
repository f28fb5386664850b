package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.Optional;

/** A linear function of {@code size}, which has been divided down to {@code units} before anything is added. */
public record ScaledSize(Expr size, Expr units, long added) {
    public static Optional<ScaledSize> of(Flow flow, Expr value) {
        Expr units = value.uncast();
        long added = 0;
        if (units instanceof Expr.Binary sum
                && sum.operator().isAdditive()
                && flow.constant(sum.right()).isPresent()) {
            added = flow.constant(sum.right()).getAsLong() * (sum.is(Operator.ADD) ? 1 : -1);
            units = sum.left().uncast();
        }
        Expr size = units;
        while (size instanceof Expr.Binary scaled
                && (scaled.is(Operator.DIVIDE) || scaled.operator().isRightShift())) {
            size = scaled.left().uncast();
        }
        boolean isSize = SizeNames.isSize(size)
                || (flow.localDefinition(size) instanceof Expr.Binary power && power.is(Operator.SHIFT_LEFT));
        return isSize && size.type().isIntegral() ? Optional.of(new ScaledSize(size, units, added)) : Optional.empty();
    }

    /** A name that has other meanings too needs a size that is plainly cut or built by shifts. */
    public boolean isShownByShifts(Flow flow, SizeNames.Claim claim) {
        return SizeNames.isSize(size)
                && (claim == SizeNames.Claim.LOG || added == -1)
                && (isShift(units) || isShift(flow.localDefinition(size)));
    }

    private static boolean isShift(Expr expression) {
        return expression instanceof Expr.Binary operation
                && operation.operator().isShift();
    }

    /** A count of rounds or a table's length may well be a logarithm, whatever it is called. */
    public boolean isMerelyASize(Flow flow) {
        return flow.trail(size).stream()
                .allMatch(source -> !SizeNames.isLogarithmic(source)
                        && !(source instanceof Expr.Literal)
                        && source.subtree().stream()
                                .noneMatch(part -> part instanceof Expr.ArrayLength
                                        || (part instanceof Expr.Call call
                                                && (JdkMethods.isOfJdk(call)
                                                        || call.name().startsWith("read")))));
    }
}

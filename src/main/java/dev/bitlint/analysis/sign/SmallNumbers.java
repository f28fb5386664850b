package dev.bitlint.analysis.sign;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.Set;

/** Numbers that are small in practice, although the evaluator must allow for more. */
public final class SmallNumbers {
    private static final int MOST_STEPS = 8;
    private static final Set<String> LOGARITHMS = Set.of("log", "log10", "log1p");

    private SmallNumbers() {}

    /** Whether it is a logarithm, perhaps rounded, clamped, offset or taken to another base. Only that of 0 or infinity is large. */
    public static boolean isLogarithm(Term value) {
        return isLogarithm(value, MOST_STEPS);
    }

    private static boolean isLogarithm(Term value, int steps) {
        return steps > 0
                && value.sources(Reach.ROUTINE).stream()
                        .anyMatch(source -> isLogarithmCall(source)
                                || (keepsSize(source.expression())
                                        && source.operands().stream()
                                                .filter(side -> side.constant().isEmpty())
                                                .limit(1)
                                                .anyMatch(side -> isLogarithm(side, steps - 1))));
    }

    private static boolean isLogarithmCall(Term source) {
        return source.expression() instanceof Expr.Call call
                && JdkMethods.isArithmetic(call)
                && LOGARITHMS.contains(call.name());
    }

    private static boolean keepsSize(Expr step) {
        return step instanceof Expr.Cast
                || (step instanceof Expr.Call call && JdkMethods.isArithmetic(call))
                || (step instanceof Expr.Binary binary
                        && (binary.is(Operator.ADD) || binary.is(Operator.SUBTRACT) || binary.is(Operator.DIVIDE)));
    }
}

package dev.bitlint.rules.log2;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Role;
import java.util.List;

/** Trailing zeros as the logarithm of a quotient, where the method checks its operands and lets any quotient through. */
final class QuotientZeros {
    private QuotientZeros() {}

    static void check(Expr.Call call, Check check) {
        if (!JdkMethods.isArithmetic(call, "numberOfTrailingZeros")) {
            return;
        }
        Term quotient = check.flow().term(call.argument(0));
        Pattern distance = shiftLeft(any(), it()).or(shiftRight(any(), it()));
        if (quotient.is(Operator.DIVIDE)
                && quotient.operands().stream().allMatch(QuotientZeros::isOnlyBounded)
                && quotient.value().contains(7)
                && distance.among(check.flow().term(call).usesInFile())
                        .findAny()
                        .isPresent()) {
            check.warning(
                            call,
                            "trailing zeros are the log2 only of a power of two, and "
                                    + quote(quotient.unwidened().expression()) + " need be none: 7 has 0")
                    .because("for any positive number the log2 is "
                            + (quotient.type().width() - 1) + " less its `numberOfLeadingZeros`");
        }
    }

    /** A parameter whose range is checked, and nothing else. One that is named as a size may be a power by convention. */
    private static boolean isOnlyBounded(Term operand) {
        List<Guard> guards = operand.guards();
        return operand.as(Expr.LocalAccess.class)
                        .filter(Expr.LocalAccess::isParameter)
                        .isPresent()
                && !operand.isNamedAs(Role.SIZE, Reach.ROUTINE)
                && !operand.isNamedAs(Role.ALIGNMENT, Reach.ROUTINE)
                && !guards.isEmpty()
                && guards.stream()
                        .flatMap(guard -> guard.test().parts().stream())
                        .noneMatch(part -> part.is(Operator.AND)
                                || part.is(Operator.REMAINDER)
                                || part.as(Expr.Call.class).isPresent());
    }
}

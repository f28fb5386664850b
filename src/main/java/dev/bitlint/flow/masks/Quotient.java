package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.Optional;

/** A division by a constant, written with {@code /} or as a right shift. */
record Quotient(Expr.Binary operation, long divisor) {
    static Optional<Quotient> of(Flow flow, Expr expression) {
        if (!(expression.uncast() instanceof Expr.Binary operation
                && (operation.is(Operator.DIVIDE) || operation.operator().isRightShift()))) {
            return Optional.empty();
        }
        long constant = flow.constant(operation.right()).orElse(0);
        return constant > 0 && (operation.is(Operator.DIVIDE) || constant < Long.SIZE - 1)
                ? Optional.of(new Quotient(operation, operation.is(Operator.DIVIDE) ? constant : 1L << constant))
                : Optional.empty();
    }

    Expr dividend() {
        return operation.left();
    }
}

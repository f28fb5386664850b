package dev.bitlint.flow.masks;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.Optional;

/** An integer remainder in any spelling: {@code %}, {@code %=}, {@code floorMod} or {@code remainderUnsigned}. */
public record Remainder(Expr whole, Expr dividend, Expr divisor) {
    public static Optional<Remainder> of(Node node) {
        if (node instanceof Expr.Binary binary
                && binary.is(Operator.REMAINDER)
                && !binary.type().isFloating()
                && binary.right().type().isIntegral()) {
            return Optional.of(new Remainder(binary, binary.left(), binary.right()));
        }
        if (node instanceof Expr.Call call
                && (call.name().equals("floorMod") || call.name().equals("remainderUnsigned"))
                && JdkMethods.isArithmetic(call)
                && call.arguments().size() == 2) {
            return Optional.of(new Remainder(call, call.argument(0), call.argument(1)));
        }
        return Optional.empty();
    }
}

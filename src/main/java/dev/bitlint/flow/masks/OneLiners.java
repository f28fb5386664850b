package dev.bitlint.flow.masks;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.Optional;

/** Reads a call of a one-line helper in the same file as the expression that it returns. */
public final class OneLiners {
    private OneLiners() {}

    /** Anything but such a call is its own result. */
    public static Expr resultOf(Expr expression) {
        if (expression instanceof Expr.Call call
                && call.target() == null
                && call.type().isIntegral()
                && !JdkMethods.isOfJdk(call)) {
            return call.method()
                    .routine()
                    .filter(helper -> helper.unit().equals(call.routine().unit()))
                    .flatMap(OneLiners::onlyResultOf)
                    .orElse(expression);
        }
        return expression;
    }

    static Optional<Expr> onlyResultOf(Routine routine) {
        List<Stmt> statements = routine.body().statements();
        return statements.size() == 1 && statements.get(0) instanceof Stmt.Return exit
                ? Optional.ofNullable(exit.value())
                : Optional.empty();
    }

    /** The call's argument where a part of its result is the helper's parameter, and otherwise that part. */
    static Expr asSeenBy(Expr caller, Expr part) {
        return caller instanceof Expr.Call call
                        && !part.routine().equals(call.routine())
                        && part instanceof Expr.LocalAccess access
                ? References.argumentFor(access.local(), call).orElse(part)
                : part;
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.lower.Lowered;

/** Marks the expression that a test asks about. */
public final class Seen {
    private Seen() {}

    /** The argument of the first call of {@code see} in some members of a class. */
    public static Expr in(String members) {
        return in(Lowered.members("static void see(long value) {}\n" + members));
    }

    static Expr in(Lowered file) {
        return file.routines().stream()
                .flatMap(routine -> routine.body().all(Expr.Call.class).stream())
                .filter(call -> call.name().equals("see"))
                .findFirst()
                .orElseThrow()
                .argument(0)
                .written();
    }
}

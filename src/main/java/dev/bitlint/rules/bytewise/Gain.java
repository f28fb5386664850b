package dev.bitlint.rules.bytewise;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.memory.Sweep;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;

/** Whether the code would be better for following the advice. */
final class Gain {
    /** A loop over words is longer than one over bytes, so it must have several words to do. */
    private static final int FEWEST_COMBINED = 32;

    private Gain() {}

    static boolean isReal(Sweep sweep, List<Transfer> transfers) {
        Transfer transfer = transfers.get(0);
        Value length = sweep.loop().tripCount().map(sweep.loops()::valueOf).orElse(Datum.anyOf(Type.LONG));
        long most = length.max();
        if (transfers.size() > 1 || fillsOtherArrays(sweep, transfer)) {
            return false;
        } else if (!transfer.combines()) {
            return most >= Long.BYTES;
        }
        return most >= FEWEST_COMBINED
                && sweep.statement().enclosingLoop().isEmpty()
                && sweep.statement().enclosing(Stmt.Switch.class).isEmpty()
                && (transfer.keys().isEmpty()
                        ? !transfer.xors() && length.trailingZeros() >= 2
                        : transfer.sources().size() == 1 && transfer.keysFitWord());
    }

    /** One loop over parallel arrays says that they belong together. */
    private static boolean fillsOtherArrays(Sweep sweep, Transfer transfer) {
        return sweep.statement().all(Expr.Assign.class).stream()
                .anyMatch(store -> store.target() instanceof Expr.ArrayAccess
                        && !store.is(transfer.target().site()));
    }
}

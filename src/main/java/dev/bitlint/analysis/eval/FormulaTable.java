package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Routine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes one {@link Formula} for each computation. */
final class FormulaTable {
    private record Spelling(Object head, List<Formula> operands) {}

    private final Map<Spelling, Formula> bySpelling = new HashMap<>();

    Formula of(Object head, List<Formula> operands, Formula.Exposure exposure, @Nullable Routine scope) {
        boolean isTurned = Operations.commutes(head) && operands.get(1).isBefore(operands.get(0));
        Spelling spelling = new Spelling(head, isTurned ? List.of(operands.get(1), operands.get(0)) : operands);
        Formula formula = bySpelling.get(spelling);
        if (formula == null) {
            formula = new Formula(bySpelling.size(), head, spelling.operands(), exposure, scope);
            bySpelling.put(spelling, formula);
        }
        return formula;
    }
}

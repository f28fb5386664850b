package dev.bitlint.api.edit;

import dev.bitlint.flow.memory.BulkCopy;
import dev.bitlint.flow.memory.Linear;
import dev.bitlint.flow.memory.Quantity;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.Map;

/** Spells the call that replaces a copy loop. */
public final class ArrayCopyText {
    private ArrayCopyText() {}

    public static String statementFor(BulkCopy copy) {
        Code call = Code.call(
                "System.arraycopy",
                Code.of(copy.source()),
                spell(copy.from()),
                Code.of(copy.target()),
                spell(copy.to()),
                spell(copy.count()));
        return call.text() + ";";
    }

    /** What is added comes first, then the constant or what is subtracted. */
    private static Code spell(Linear form) {
        Code sum = null;
        long constant = (int) form.constant();
        for (Map.Entry<Quantity, Long> term : form.terms().entrySet()) {
            if (term.getValue() > 0) {
                Code added = spell(term.getKey(), term.getValue());
                sum = sum == null ? added : sum.with(Operator.ADD, added);
            }
        }
        if (sum == null) {
            sum = Code.atom(Long.toString(constant));
            constant = 0;
        }
        for (Map.Entry<Quantity, Long> term : form.terms().entrySet()) {
            if (term.getValue() < 0) {
                sum = sum.with(Operator.SUBTRACT, spell(term.getKey(), -term.getValue()));
            }
        }
        return constant == 0
                ? sum
                : sum.with(
                        constant > 0 ? Operator.ADD : Operator.SUBTRACT, Code.atom(Long.toString(Math.abs(constant))));
    }

    private static Code spell(Quantity quantity, long factor) {
        Code code = Code.of((Expr) quantity.node());
        Code value = quantity.is(Quantity.Kind.LENGTH) ? code.dot("length") : code;
        return factor == 1 ? value : Code.atom(Long.toString(factor)).with(Operator.MULTIPLY, value);
    }
}

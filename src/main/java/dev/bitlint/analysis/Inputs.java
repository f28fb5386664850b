package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Site;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The operands from which an expression is computed by arithmetic alone. */
final class Inputs {
    private final Map<String, List<Expr>> byText = new LinkedHashMap<>();
    private final List<Long> constants = new ArrayList<>();
    private final Map<Site, Datum> settled = new HashMap<>();
    private boolean whole = true;

    Inputs(Flow flow, Expr subject) {
        collect(flow, subject);
    }

    private void collect(Flow flow, Expr expression) {
        if (expression instanceof Expr.Literal
                || (expression instanceof Expr.FieldAccess access
                        && access.field().constant() != null)) {
            flow.constant(expression).ifPresent(constants::add);
        } else if (expression instanceof Expr.Binary
                || expression instanceof Expr.Unary
                || expression instanceof Expr.Conditional
                || (expression instanceof Expr.Cast cast
                        && cast.operand().type().isNumeric())
                || (expression instanceof Expr.Call call
                        && JdkMethods.isArithmetic(call)
                        && call.type().isIntegral()
                        && !call.name().equals("digit"))) {
            expression.children().forEach(part -> collect(flow, (Expr) part));
        } else if (expression instanceof Expr.FieldAccess access
                && access.field().isStaticFinal()
                && flow.value(access).isConstant()) {
            settled.put(access.site(), Datum.of(flow.value(access)));
        } else {
            whole &= expression.type().isIntegralOrBoolean();
            byText.computeIfAbsent(expression.text(), text -> new ArrayList<>()).add(expression);
        }
    }

    /** Whether all are integers or booleans. */
    boolean areWhole() {
        return whole;
    }

    /** The first mention of each. */
    List<Expr> expressions() {
        return byText.values().stream().map(mentions -> mentions.get(0)).toList();
    }

    List<Long> constants() {
        return constants;
    }

    /** Gives every mention of each input its value. */
    Map<Site, Datum> with(long[] values) {
        Map<Site, Datum> given = new HashMap<>(settled);
        int at = 0;
        for (List<Expr> mentions : byText.values()) {
            Datum datum = Datum.of(Value.constant(mentions.get(0).type().width(), values[at++]));
            mentions.forEach(mention -> given.put(mention.site(), datum));
        }
        return given;
    }
}

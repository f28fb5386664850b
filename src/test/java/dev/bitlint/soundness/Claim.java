package dev.bitlint.soundness;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;

/** What the analysis says of one integer or boolean expression. */
record Claim(boolean reachable, Value value, Value localValue) {
    static Claim about(Expr expression, Flow flow) {
        return new Claim(flow.isReachable(expression), flow.value(expression), flow.localValue(expression));
    }

    boolean allows(long seen) {
        return reachable && value.contains(seen) && localValue.contains(seen);
    }
}

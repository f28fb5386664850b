package dev.bitlint.soundness;

import dev.bitlint.flow.Flow;
import dev.bitlint.flow.tree.Expr;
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

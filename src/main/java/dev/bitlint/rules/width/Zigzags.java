package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.xor;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;

/** A long whose zigzag code takes the sign from where an int has it. It is seen from its right shift. */
record Zigzags(Term sign, Check check) {
    void inspect() {
        if (!sign.is(Operator.SHIFT_RIGHT)
                || !sign.type().is(Type.Kind.LONG)
                || !sign.right().isConstant(Integer.SIZE - 1)) {
            return;
        }
        Term number = sign.left();
        if (xor(it(), shiftLeft(same(number), constant(1))).isAround(sign)
                && !Value.range(Long.SIZE, Integer.MIN_VALUE, Integer.MAX_VALUE).includes(number.value())
                && UsedBits.any(sign, Widening.HIGH_HALF, Reach.PROGRAM)) {
            check.warning(
                            sign.expression(),
                            quote(number.expression())
                                    + " is a long that need not fit an int, so `>> 31` does not give the copies of its sign that a zigzag code takes")
                    .because("shift a long by 63, and encode an int before it is masked");
        }
    }
}

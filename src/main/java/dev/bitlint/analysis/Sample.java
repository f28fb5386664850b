package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.Run;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.function.Function;

/** One choice of values for the inputs of an expression. */
public final class Sample {
    /** Thrown at a rule's judgement to say that this sample is of no use. */
    static final class Useless extends RuntimeException {
        private static final long serialVersionUID = 1;

        Useless() {
            super(null, null, false, false);
        }
    }

    /** A variable, an element or a call in the expression. Those written alike are one input. */
    public record Input(Expr expression, long value) {}

    private final List<Input> inputs;
    private final Function<Expr, Run> calculator;

    Sample(List<Input> inputs, Function<Expr, Run> calculator) {
        this.inputs = inputs;
        this.calculator = calculator;
    }

    public List<Input> inputs() {
        return inputs;
    }

    /** The value of the expression or of a part of it, sign-extended; 0 or 1 for a boolean. */
    public long of(Expr part) {
        Value value = calculator.apply(part).result().orElseThrow(Useless::new).as(part.type());
        require(value.isConstant());
        return value.constant();
    }

    /** Passes over this sample unless the condition holds. */
    public void require(boolean condition) {
        if (!condition) {
            throw new Useless();
        }
    }
}

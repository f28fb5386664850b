package dev.bitlint.rules.narrowing;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.divide;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;

/** A long that is cut to an int just before the step that would have made it fit, or where only its sign was wanted. */
record EarlyCut(Cut cut, Check check) {
    private static final Pattern LESSER = arithmetic("min", it(), any()).or(arithmetic("min", any(), it()));
    private static final Pattern TIME =
            fromSource(Reach.PROGRAM, any().where(source -> source.contract().has(Tag.CLOCK)));

    /** Two ints whose product was given room. */
    private static final Pattern WIDE_PRODUCT = multiply(varying("count"), varying("size"))
            .where(product -> product.unwidened().type().is(Type.Kind.LONG));

    void inspect() {
        List<Use> uses = cut.result().uses(Reach.ROUTINE);
        if (!cut.cast().explicit() || uses.size() != 1 || isInCallee(uses.get(0))) {
            return;
        }
        Use use = uses.get(0);
        if (isOrderOfTimes(use)) {
            report(
                            cut.mayLose(cut.whole()),
                            "the difference of two times is cut to 32 bits, which can turn their order round")
                    .ifPresent(draft -> draft.because("use `Long.compare`"));
        } else if (comesTooLate(use)) {
            report(
                            isDividedWhole(use) || cut.mayLose(cut.whole()),
                            quote(cut.cast().operand()) + " is cut to 32 bits before the step that would make it fit")
                    .ifPresent(draft -> draft.because("cast the result of " + quote(use.user()) + " instead"));
        }
    }

    private boolean isInCallee(Use use) {
        Routine routine = cut.cast().routine();
        return !use.user().routine().equals(routine)
                && use.operand().seenFrom(routine).isPresent();
    }

    private boolean isOrderOfTimes(Use use) {
        return use.user() instanceof Stmt.Return exit
                && exit.routine().name().startsWith("compare")
                && subtract(TIME, any()).matches(cut.whole());
    }

    /** Most spans and most results of methods are small, and are longs only by custom. */
    private boolean comesTooLate(Use use) {
        Term whole = cut.whole();
        Term step = use.operation().orElse(null);
        if (step == null || !use.operand().type().is(Type.Kind.INT)) {
            return false;
        } else if (use.is(Operator.DIVIDE) || use.is(Operator.REMAINDER)) {
            // A small quotient has hardly more room, and the low bits of a remainder by a power of two are right either
            // way.
            return step.left().equals(use.operand())
                    && (whole.variable().isPresent()
                            || (use.is(Operator.DIVIDE) && whole.contract().has(Tag.CLOCK)))
                    && (use.is(Operator.DIVIDE)
                            ? step.right().value().max() > Long.SIZE
                            : !step.right().value().isPowerOfTwo());
        }
        return LESSER.among(List.of(use)).findAny().isPresent()
                && subtract(any(), WIDE_PRODUCT).matches(whole);
    }

    /** The routine divides the same long, uncut, by the number whose remainder it takes here. */
    private boolean isDividedWhole(Use use) {
        return use.is(Operator.REMAINDER)
                && divide(same(cut.whole()), same(use.other().orElseThrow()))
                        .firstOf(cut.result().neighbours())
                        .isPresent();
    }

    private Optional<Draft> report(boolean mayLose, String message) {
        return mayLose
                ? cut.witness(check.flow(), 1)
                        .map(witness -> check.warning(cut.cast(), message).witness(Optional.of(witness)))
                : Optional.empty();
    }
}

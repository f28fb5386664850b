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
import dev.bitlint.analysis.sign.LargeLongs;
import dev.bitlint.analysis.sign.OutsideInput;
import dev.bitlint.analysis.sign.UnsignedUses;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;

/** A long that is cut to an int just before the step that would have made it fit, or where only its sign was wanted. */
record EarlyCut(Cut cut, Check check) {
    private static final Pattern LESSER = arithmetic("min", it(), any()).or(arithmetic("min", any(), it()));
    private static final Pattern TIME =
            fromSource(Reach.PROGRAM, any().where(source -> source.contract().has(Tag.CLOCK)));

    /** A time, or a long from outside. Two of them can be any distance apart. */
    private static final Pattern WIDE_KEY = fromSource(
            Reach.PROGRAM, any().where(source -> source.type().is(Type.Kind.LONG) && OutsideInput.isRead(source)));

    /** Two ints whose product was given room. */
    private static final Pattern WIDE_PRODUCT = multiply(varying("count"), varying("size"))
            .where(product -> product.unwidened().type().is(Type.Kind.LONG));

    void inspect() {
        List<Use> uses = cut.result().uses(Reach.ROUTINE);
        if (!cut.cast().explicit() || uses.size() != 1 || isInCallee(uses.get(0))) {
            return;
        }
        Use use = uses.get(0);
        if (isOrderOfWideKeys(use)) {
            if (cut.mayLose(cut.whole())) {
                report(
                                cut.witness(check.flow(), 1),
                                "the difference of two longs is cut to 32 bits, which can turn their order round")
                        .ifPresent(draft -> draft.because("use `Long.compare`"));
            }
        } else if (comesTooLate(use) && (isDividedWhole(use) || cut.mayLose(cut.whole()))) {
            report(
                            witnessAfter(use),
                            quote(cut.cast().operand()) + " is cut to 32 bits before the step that would make it fit")
                    .ifPresent(draft -> draft.because("work out " + stepName(use) + " in longs, and cast its result"));
        }
    }

    private static String stepName(Use use) {
        return use.is(Operator.DIVIDE) ? "the quotient" : use.is(Operator.REMAINDER) ? "the remainder" : "the minimum";
    }

    /** A number for which the step's result is wrong, although the right one fits an int. */
    private Optional<Witness> witnessAfter(Use use) {
        if (!use.is(Operator.DIVIDE) && !use.is(Operator.REMAINDER)) {
            return cut.witness(check.flow(), 1);
        }
        Term step = use.operation().orElseThrow();
        return Witnesses.of(check.flow(), step.expression(), sample -> {
            long whole = sample.of(cut.whole());
            long divisor = sample.of(step.right());
            sample.require(whole > 0 && divisor > 0);
            long meant = use.is(Operator.DIVIDE) ? whole / divisor : whole % divisor;
            sample.require(meant == (int) meant);
            return meant;
        });
    }

    private boolean isInCallee(Use use) {
        Routine routine = cut.cast().routine();
        return !use.user().routine().equals(routine)
                && use.operand().seenFrom(routine).isPresent();
    }

    private boolean isOrderOfWideKeys(Use use) {
        return use.user() instanceof Stmt.Return exit
                && isInComparison(exit)
                && subtract(WIDE_KEY, any()).matches(cut.whole());
    }

    /** A lambda that goes to a missing library has no type, so it is told by its two objects of one type. */
    private boolean isInComparison(Stmt.Return exit) {
        return exit.enclosing(Expr.Closure.class)
                .map(closure -> closure.parameters().size() == 2
                        && closure.parameters().stream()
                                .noneMatch(side -> side.type().isIntegral())
                        && closure.parameters()
                                .get(0)
                                .type()
                                .equals(closure.parameters().get(1).type()))
                .orElseGet(() -> Role.COMPARE.isNamedBy(exit.routine().name()));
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
                    && ((whole.variable().isPresent() && (isDividedWhole(use) || mayBeLarge(whole)))
                            || (whole.is(Operator.ADD)
                                    && step.right().constant().isEmpty()
                                    && OutsideInput.reaches(check.flow(), whole))
                            || (use.is(Operator.DIVIDE)
                                    && (whole.contract().has(Tag.CLOCK)
                                            || whole.contract().has(Tag.ENVIRONMENT)
                                            || isSpanInPages(whole, step.right()))))
                    && (use.is(Operator.DIVIDE)
                            ? step.right().value().max() > Long.SIZE
                            : !step.right().value().isPowerOfTwo());
        }
        return LESSER.among(List.of(use)).findAny().isPresent()
                && subtract(any(), WIDE_PRODUCT).matches(whole);
    }

    /** What the routine also cuts to pick an element or to make an array is known to fit. */
    private boolean mayBeLarge(Term whole) {
        return cut.cast().routine().body().all(Expr.Cast.class).stream()
                        .filter(other ->
                                other.narrows() && whole.part(other.operand()).isAlike(whole))
                        .flatMap(other -> whole.part(other).uses(Reach.ROUTINE).stream())
                        .noneMatch(use -> UnsignedUses.isIndex(use) || UnsignedUses.isLength(use))
                && (LargeLongs.include(whole) || OutsideInput.reaches(check.flow(), whole, 1L << Integer.SIZE));
    }

    /** A difference that is counted in units of some size, unless it is the time that something took. */
    private static boolean isSpanInPages(Term whole, Term unit) {
        return whole.is(Operator.SUBTRACT)
                && unit.constant().isEmpty()
                && unit.isNamedAs(Role.SIZE, Reach.ROUTINE)
                && !TIME.matches(whole.left());
    }

    /** The routine divides the same long, uncut, by the number whose remainder it takes here. */
    private boolean isDividedWhole(Use use) {
        return use.is(Operator.REMAINDER)
                && divide(same(cut.whole()), same(use.other().orElseThrow()))
                        .firstOf(cut.result().neighbours())
                        .isPresent();
    }

    private Optional<Draft> report(Optional<Witness> witness, String message) {
        return witness.map(shown -> check.warning(cut.cast(), message).witness(witness));
    }
}

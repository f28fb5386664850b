package dev.bitlint.rules.remainder;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.binary;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.ordering;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Role;
import java.util.OptionalLong;

/** Tells the differences that can be expected to fall below zero. */
final class Differences {
    private static final Pattern WRAPPED = fromSource(Reach.PROGRAM, binary(Operator.REMAINDER, any(), any()));

    private Differences() {}

    /** A step back from a cursor that wraps to zero or starts there, or the gap between two coordinates. Other pairs are the ends of a range. */
    static boolean crossesZero(Flow flow, Term dividend) {
        if (!dividend.is(Operator.SUBTRACT)
                || isCompared(dividend, dividend.left())
                || isCompared(dividend, dividend.right())) {
            return false;
        }
        Term from = dividend.left();
        OptionalLong step = dividend.right().constant();
        if (step.isEmpty()) {
            return dividend.operands().stream().allMatch(Differences::isOpenParameter)
                    && from.isNamedAs(Role.COORDINATE, Reach.ROUTINE);
        }
        return WRAPPED.matches(from)
                || new Loops(flow)
                        .progressionOf(from)
                        .filter(counter ->
                                counter.start().isConstant() && counter.start().constant() < step.getAsLong())
                        .isPresent();
    }

    /** Apart from a loop's own bound, which says nothing of where its counter starts. */
    private static boolean isCompared(Term difference, Term side) {
        Pattern test = ordering(any().where(side::isAlike), any()).or(equality(any().where(side::isAlike), any()));
        return side.constant().isEmpty()
                && difference.neighbours().stream()
                        .anyMatch(other ->
                                test.matches(other) && !(other.expression().parent() instanceof Stmt.Loop));
    }

    static boolean isOpenParameter(Term value) {
        return value.as(Expr.LocalAccess.class)
                        .filter(Expr.LocalAccess::isParameter)
                        .isPresent()
                && value.unwidened()
                        .version()
                        .filter(version -> version.reads().size() == 1)
                        .isPresent()
                && value.value().mayBeNegative();
    }
}

package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.stream.IntStream;

/** Compares terms by what they compute, whatever the order of commutative operands and the copies in between. */
final class Equality {
    private static final int MOST_STEPS = 300;

    /** Each takes in those before it. */
    enum Grade {
        SAME,
        /** Any two reads of a variable are equal, as are two like calls. */
        ALIKE,
        /** So are the parameters of two routines that have one type, and one position or one name. */
        ANALOGOUS
    }

    private final Grade grade;
    private final boolean mindsVersions;
    private int steps;

    Equality(Grade grade) {
        this.grade = grade;
        mindsVersions = grade == Grade.SAME;
    }

    boolean holds(Term first, Term second) {
        if (first.equals(second)) {
            return true;
        } else if (++steps > MOST_STEPS) {
            return false;
        } else if (first.expression().unwidened() instanceof Expr.LocalAccess x
                && second.expression().unwidened() instanceof Expr.LocalAccess y
                && x.local().equals(y.local())
                && first.context.equals(second.context)) {
            // Two versions of one local are seldom equal, and comparing them would walk its whole history.
            return !mindsVersions
                    || first.part(x).version().equals(first.part(y).version());
        }
        Term a = first.unwidened();
        Term b = second.unwidened();
        if (a.equals(b)) {
            return true;
        } else if (a.constant().isPresent() || b.constant().isPresent()) {
            return a.constant().equals(b.constant());
        }
        return haveSameHead(a, b) && haveSameOperands(a, b);
    }

    private boolean haveSameHead(Term first, Term second) {
        Expr a = first.expression();
        Expr b = second.expression();
        if (a instanceof Expr.LocalAccess x && b instanceof Expr.LocalAccess y) {
            if (grade == Grade.ANALOGOUS && !a.routine().equals(b.routine())) {
                return x.isParameter()
                        && y.isParameter()
                        && (x.local().slot() == y.local().slot()
                                || x.local().name().equals(y.local().name()))
                        && x.type().equals(y.type());
            }
            return x.local().equals(y.local())
                    && first.context.equals(second.context)
                    && (!mindsVersions || first.version().equals(second.version()));
        } else if (a instanceof Expr.FieldAccess x && b instanceof Expr.FieldAccess y) {
            boolean hasChanged = mindsVersions
                    && first.context.equals(second.context)
                    && !first.version().equals(second.version());
            return x.field().equals(y.field()) && !hasChanged && haveSameTarget(first, second);
        } else if (a instanceof Expr.Call x && b instanceof Expr.Call y) {
            return x.name().equals(y.name())
                    && x.method().owner().equals(y.method().owner())
                    && (!mindsVersions || isRepeatable(first, x))
                    && haveSameTarget(first, second);
        } else if (a instanceof Expr.Binary x && b instanceof Expr.Binary y) {
            return x.operator() == y.operator()
                    || (x.operator().isComparison() && x.operator().mirrored() == y.operator());
        } else if (a instanceof Expr.Unary x && b instanceof Expr.Unary y) {
            return x.kind() == y.kind();
        }
        return a.getClass().equals(b.getClass())
                && a.type().equals(b.type())
                && (a instanceof Expr.Cast
                        || a instanceof Expr.ArrayAccess
                        || a instanceof Expr.ArrayLength
                        || a instanceof Expr.Conditional);
    }

    /** Whether a like call gives the same result. A hash does, or it would be of no use. */
    private static boolean isRepeatable(Term term, Expr.Call call) {
        return term.context.graph.evaluator.isPure(call)
                || term.contract().has(Tag.HASH)
                || Helpers.calledBy(call) != null;
    }

    private boolean haveSameTarget(Term first, Term second) {
        Term a = first.target().orElse(null);
        Term b = second.target().orElse(null);
        return (a == null || b == null) ? a == null && b == null : holds(a, b);
    }

    private boolean haveSameOperands(Term first, Term second) {
        List<Term> a = first.operands();
        List<Term> b = second.operands();
        if (a.size() != b.size()) {
            return false;
        } else if (first.expression() instanceof Expr.Binary x && second.expression() instanceof Expr.Binary y) {
            boolean maySwap = x.operator().isComparison()
                    ? x.operator().mirrored() == y.operator()
                    : x.operator().isCommutative();
            return (x.operator() == y.operator() && holds(a.get(0), b.get(0)) && holds(a.get(1), b.get(1)))
                    || (maySwap && holds(a.get(0), b.get(1)) && holds(a.get(1), b.get(0)));
        }
        return IntStream.range(0, a.size()).allMatch(at -> holds(a.get(at), b.get(at)));
    }
}

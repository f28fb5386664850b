package dev.bitlint.analysis.graph;

import dev.bitlint.analysis.eval.Operations;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Tag;
import java.util.List;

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
            return b.constant().isPresent() && a.isConstant(b.constant().getAsLong());
        }
        Object head = Operations.headOf(a.expression());
        return head == null
                ? readSameVariable(a, b)
                : head.equals(Operations.headOf(b.expression())) && haveSameInputs(head, a, b);
    }

    private boolean readSameVariable(Term first, Term second) {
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
        }
        return false;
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

    private boolean haveSameInputs(Object head, Term first, Term second) {
        if (first.expression() instanceof Expr.Call call
                && !((!mindsVersions || isRepeatable(first, call)) && haveSameTarget(first, second))) {
            return false;
        }
        List<Term> a = first.operands();
        List<Term> b = second.operands();
        boolean isTurned = Operations.isTurned(first.expression()) != Operations.isTurned(second.expression());
        boolean inOrder = !isTurned && a.size() == b.size();
        for (int at = 0; inOrder && at < a.size(); at++) {
            inOrder = holds(a.get(at), b.get(at));
        }
        return inOrder
                || ((isTurned || Operations.commutes(head)) && holds(a.get(0), b.get(1)) && holds(a.get(1), b.get(0)));
    }
}

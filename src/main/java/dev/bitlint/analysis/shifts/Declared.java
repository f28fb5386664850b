package dev.bitlint.analysis.shifts;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Contract;
import dev.bitlint.knowledge.Contracts;

/** What annotations such as {@code @IntRange} say of a value. */
final class Declared {
    private Declared() {}

    /** Whether it is read from a parameter or a field that is declared with an upper bound. */
    static boolean hasRange(Term value) {
        return value.trail(Reach.ROUTINE).stream()
                .map(Term::expression)
                .anyMatch(copy -> contractOf(copy).promises().stream()
                        .anyMatch(promise -> promise.relation().operator() == Operator.LESS_OR_EQUAL));
    }

    private static Contract contractOf(Expr read) {
        if (read instanceof Expr.LocalAccess access
                && access.isParameter()
                && access.local().isNeverAssigned()) {
            return Contracts.of(access.routine(), access.local());
        }
        return read instanceof Expr.FieldAccess access ? Contracts.of(access.field()) : Contract.NONE;
    }
}

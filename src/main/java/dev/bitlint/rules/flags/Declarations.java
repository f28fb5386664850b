package dev.bitlint.rules.flags;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.FieldLists;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import java.util.Optional;
import java.util.function.IntFunction;

/** The part of {@link FlagMisuse} that finds a list of constants in which {@code 0 << n} was copied and not changed. */
final class Declarations {
    private Declarations() {}

    static void check(Term shift, Check check) {
        Routine routine = shift.expression().routine();
        if (!shift.isConstant(0)
                || routine.kind() != Routine.Kind.INITIALIZER
                || !shiftIn(routine, check).equals(Optional.of(shift))) {
            return;
        }
        IntFunction<Optional<Term>> copy = places -> FieldLists.neighbourOf(routine, places)
                .flatMap(other -> shiftIn(other, check))
                .filter(other -> other.isConstant(0) && other.right().isSame(shift.right()));
        Term last = copy.apply(-1).orElse(null);
        if (last != null && copy.apply(1).isPresent() && copy.apply(-2).isEmpty()) {
            check.warning(
                            shift.expression(),
                            "`" + routine.name() + "` has the value of `"
                                    + last.expression().routine().name() + "`, as the next constant has too")
                    .because("that value is taken", last.expression());
        }
    }

    /** The shift that is the whole initialiser of a field. */
    private static Optional<Term> shiftIn(Routine initializer, Check check) {
        return initializer.body().all(Expr.Assign.class).stream()
                .limit(1)
                .map(store -> store.value().uncast())
                .filter(value -> value instanceof Expr.Binary shift && shift.is(Operator.SHIFT_LEFT))
                .map(check.flow()::term)
                .findFirst();
    }
}

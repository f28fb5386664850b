package dev.bitlint.rules.flags;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.FieldLists;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;

/** The part of {@link FlagMisuse} that finds a line of a list of constants which was copied and not changed. */
final class Declarations {
    private Declarations() {}

    static void check(Term shift, Check check) {
        Routine routine = shift.expression().routine();
        if (shift.constant().isEmpty()
                || routine.kind() != Routine.Kind.INITIALIZER
                || !shiftIn(routine, check).equals(Optional.of(shift))) {
            return;
        }
        IntFunction<Optional<Term>> line =
                places -> FieldLists.neighbourOf(routine, places).flatMap(other -> shiftIn(other, check));
        Term last = line.apply(-1)
                .filter(shift::isSame)
                .filter(other -> other.right().isSame(shift.right()))
                .orElse(null);
        if (last == null) {
            return;
        }
        long value = shift.constant().getAsLong();
        OptionalLong before = valueOf(line.apply(-2));
        OptionalLong after = valueOf(line.apply(1));
        boolean leavesGap = Long.bitCount(value) == 1
                && before.equals(OptionalLong.of(value / 2))
                && after.equals(OptionalLong.of(value * 4));
        boolean staysZero = value == 0
                && after.equals(OptionalLong.of(0))
                && !before.equals(after)
                && line.apply(1).orElseThrow().right().isSame(shift.right());
        if (leavesGap || staysZero) {
            check.warning(
                            shift.expression(),
                            "`" + routine.name() + "` has the value of `"
                                    + last.expression().routine().name() + "`"
                                    + (leavesGap
                                            ? ", in a list that leaves out the next bit"
                                            : ", as the next constant has too"))
                    .because("that value is taken", last.expression());
        }
    }

    private static OptionalLong valueOf(Optional<Term> shift) {
        return shift.map(Term::constant).orElse(OptionalLong.empty());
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

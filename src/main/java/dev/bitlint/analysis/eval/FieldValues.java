package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Works out what a field can hold from all the writes to it. */
final class FieldValues {
    private static final int MOST_NUMBERED = 500;
    private static final int MOST_WRITES = 40;

    private FieldValues() {}

    static Datum of(Field field, Surroundings surroundings) {
        if (field.ordinal().isPresent()) {
            return Datum.of(Value.constant(Integer.SIZE, field.ordinal().getAsInt()));
        }
        if (field.type().is(Type.Kind.OBJECT) && !field.type().name().startsWith("java.")) {
            return Datum.unknown();
        }

        return numbered(field, surroundings)
                .or(() -> Induction.solve(
                        field,
                        initialValue(field),
                        goesOn -> forEachWrite(field, goesOn, surroundings.usages),
                        surroundings))
                .orElse(Datum.unknown());
    }

    /** A field that nothing in sight writes is written from out of sight. */
    private static boolean forEachWrite(Field field, Predicate<Expr> goesOn, Usages usages) {
        List<Expr.Assign> seen = new ArrayList<>();
        return usages.allWritesOf(
                        field, write -> seen.add(write) && seen.size() <= MOST_WRITES && goesOn.test(write.value()))
                && !seen.isEmpty();
    }

    /** A constant such as {@code NAME = count++}, by running in their order the initialisers that change the counter. */
    private static Optional<Datum> numbered(Field constant, Surroundings surroundings) {
        Routine own = constant.isStaticFinal() ? constant.initializer().orElse(null) : null;
        List<Expr.Assign> stores = own == null ? List.of() : own.body().all(Expr.Assign.class);
        if (stores.size() != 2
                || !(stores.get(1).target() instanceof Expr.FieldAccess access)
                || !access.field().has(Trait.STATIC)
                || !access.field().owner().equals(constant.owner())) {
            return Optional.empty();
        }
        Field counter = access.field();
        List<Expr.Assign> writes = new ArrayList<>();
        if (!surroundings.usages.allWritesOf(counter, writes::add)) {
            return Optional.empty();
        }
        List<Routine> steps = writes.stream()
                .map(Expr.Assign::routine)
                .distinct()
                .sorted(Comparator.comparingInt(step -> step.body().site().start()))
                .toList();
        if (steps.size() > MOST_NUMBERED || !steps.stream().allMatch(step -> runsOnce(step, counter))) {
            return Optional.empty();
        }
        Datum count = Datum.of(Value.constant(counter.type().width(), 0));
        for (Routine step : steps) {
            Frame frame = new Frame(step, surroundings, Slice.everything(step), new Effort(Effort.Mode.EXACT, step));
            State state = new State(step.localCount());
            state.refine(frame.formulas.of(counter), count);
            frame.statements.execute(step.body(), state);
            if (step.equals(own)) {
                return Optional.of(frame.latest(stores.get(0).value()).withoutElements());
            }
            count = Objects.requireNonNullElse(state.get(frame.formulas.of(counter)), Datum.unknown());
        }
        return Optional.empty();
    }

    private static boolean runsOnce(Routine step, Field counter) {
        return step.kind() == Routine.Kind.INITIALIZER
                && step.has(Trait.STATIC)
                && step.owner().equals(counter.owner())
                && counter.type().isIntegral()
                && step.body().all(Expr.Closure.class).isEmpty();
    }

    private static Optional<Datum> initialValue(Field field) {
        if (field.has(Trait.FINAL)
                || field.initializer().isPresent()
                || field.type().is(Type.Kind.ARRAY)) {
            return Optional.empty();
        }
        boolean whole = field.type().isIntegralOrBoolean();
        return Optional.of(whole ? Datum.of(Value.constant(field.type().width(), 0)) : Datum.unknown());
    }
}

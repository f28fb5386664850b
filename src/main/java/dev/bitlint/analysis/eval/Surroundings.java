package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a routine gets from outside: fields, tables, and the arguments that its callers pass. Each answer comes from
 * evaluating other routines in surroundings one level shallower, and the last level knows nothing. So cycles end, and
 * no answer depends on which question came first.
 */
final class Surroundings {
    private static final int MOST_CALLS = 100;

    final Premises premises;
    final Usages usages;

    private final Map<Routine, RoutineShape> outlines;
    private final @Nullable Surroundings shallower;
    private final @Nullable Assumption assumption;
    private final Map<Local, Value> arguments;
    private final Map<Field, Optional<Datum>> fields = new HashMap<>();
    private final Map<Field, Optional<Datum>> tables = new HashMap<>();
    private final Map<Local, Optional<Datum>> parameters = new HashMap<>();
    private final Map<Routine, Map<Slice, Facts>> facts = new HashMap<>();

    /** A guess at a variable's value during its {@link Induction}, with the surroundings for all else. */
    private record Assumption(Variable variable, Supplier<Optional<Datum>> value, Surroundings rest) {
        /** Code in other files that does not name a field is evaluated once for all guesses, and knows less of that field. */
        boolean bearsOn(Routine routine) {
            return !(variable instanceof Field field)
                    || field.unit().equals(Optional.of(routine.unit()))
                    || routine.body().all(Expr.FieldAccess.class).stream()
                            .anyMatch(access -> access.field().equals(field));
        }
    }

    /** The {@code arguments} stand for all callers of their routine, at this level only. */
    Surroundings(int depth, Premises premises, Map<Local, Value> arguments) {
        this.premises = premises;
        this.arguments = arguments;
        this.shallower = depth == 0 ? null : new Surroundings(depth - 1, premises, Map.of());
        this.outlines = shallower == null ? new HashMap<>() : shallower.outlines;
        this.usages = shallower == null ? new Usages(premises) : shallower.usages;
        this.assumption = null;
    }

    private Surroundings(Assumption assumption) {
        Surroundings below = assumption.rest().shallower;
        this.shallower = below == null ? null : below.assuming(assumption.variable(), assumption.value());
        this.premises = assumption.rest().premises;
        this.outlines = assumption.rest().outlines;
        this.usages = assumption.rest().usages;
        this.assumption = assumption;
        this.arguments = Map.of();
    }

    Surroundings assuming(Variable variable, Supplier<Optional<Datum>> value) {
        return new Surroundings(new Assumption(variable, value, assumption == null ? this : assumption.rest()));
    }

    RoutineShape outlineOf(Routine routine) {
        RoutineShape outline = outlines.get(routine);
        if (outline == null) {
            outline = new RoutineShape(routine, this);
            outlines.put(routine, outline);
        }
        return outline;
    }

    Slice sliceOf(Expr question) {
        return outlineOf(question.routine()).sliceOf(question);
    }

    /** Empty while a field's writes are being explored and none has been seen yet. */
    Optional<Datum> field(Field field) {
        if (assumption != null) {
            return assumption.variable().equals(field)
                    ? assumption.value().get()
                    : assumption.rest().field(field);
        }
        return cached(
                fields,
                field,
                () -> Optional.of(shallower == null ? Datum.unknown() : FieldValues.of(field, shallower)));
    }

    Optional<Datum> table(Field field) {
        if (assumption != null) {
            return assumption.rest().table(field);
        }
        return cached(tables, field, () -> shallower == null ? Optional.empty() : TableValues.of(field, shallower));
    }

    /** Empty if no run reaches any call. */
    private Optional<Datum> parameter(Routine routine, Local parameter) {
        if (assumption != null && routine.parameters().contains(assumption.variable())) {
            // Solving the other parameters anew for each guess at this one would take exponential time.
            return assumption.variable().equals(parameter)
                    ? assumption.value().get()
                    : assumption.rest().parameter(routine, parameter);
        }
        return cached(
                parameters,
                parameter,
                () -> shallower == null ? Optional.of(Datum.unknown()) : shallower.passedFor(routine, parameter));
    }

    private Optional<Datum> passedFor(Routine routine, Local parameter) {
        List<Optional<Datum>> passed = new ArrayList<>();
        List<Expr> recursive = new ArrayList<>();
        // Each is what all callers so far pass. Once that is anything, the others need not be built.
        Optional<List<Expr.Call>> calls = usages.callsOf(routine, call -> {
            Expr argument = References.argumentFor(parameter, call).orElse(null);
            if (argument == null || passed.size() == MOST_CALLS) {
                return false;
            } else if (call.routine().equals(routine)) {
                return recursive.add(argument);
            }
            Optional<Datum> before = passed.isEmpty() ? Optional.empty() : passed.get(passed.size() - 1);
            Optional<Datum> all = Datum.merge(before, datumOf(argument), false);
            passed.add(all);
            return all.isEmpty() || !all.get().isAnything(parameter.type());
        });
        // A routine that only it calls is called from out of sight.
        if (calls.isEmpty() || passed.isEmpty()) {
            return Optional.of(Datum.unknown());
        }
        Optional<Datum> any = passed.get(passed.size() - 1);
        return recursive.isEmpty()
                ? any
                : Induction.solve(parameter, any, goesOn -> recursive.stream().allMatch(goesOn), this);
    }

    /** Empty if no run reaches the expression. */
    Optional<Datum> datumOf(Expr expression) {
        return datumOf(expression, this::sliceOf);
    }

    Optional<Datum> datumOf(Expr expression, Function<Expr, Slice> slicing) {
        Datum folded = Folding.of(expression);
        return folded.isUnknown()
                ? factsOf(expression.routine(), slicing.apply(expression)).of(expression)
                : Optional.of(folded);
    }

    private Facts factsOf(Routine routine, Slice slice) {
        // Running a long routine again for each field that it sets would take quadratic time.
        if (assumption != null && (Slice.isTooLarge(routine) || !assumption.bearsOn(routine))) {
            return assumption.rest().factsOf(routine, slice);
        }
        return cached(facts.computeIfAbsent(routine, unused -> new HashMap<>()), slice, () -> {
            Frame frame = frameFor(routine, slice);
            return new Facts(frame, entry(frame));
        });
    }

    Frame frameFor(Routine routine, Slice slice) {
        Effort.Mode mode = slice.equals(Slice.NOTHING) ? Effort.Mode.LOCAL : Effort.Mode.DEEP;
        return new Frame(routine, this, slice, new Effort(mode, routine));
    }

    State entry(Frame frame) {
        State state = new State(frame.routine.localCount(), premises.isWholeProgram());
        for (Local parameter : frame.routine.parameters()) {
            Value given = arguments.get(parameter);
            Optional<Datum> passed = given != null
                    ? Optional.of(Datum.of(given))
                    : frame.slice.parameters().get(parameter.slot())
                            ? parameter(frame.routine, parameter)
                            : Optional.of(Datum.unknown());
            if (passed.isEmpty()) {
                state.die();
            }
            frame.bind(parameter, frame.outline.asDeclared(parameter, passed.orElse(Datum.unknown())), state);
        }
        return state;
    }

    // Not computeIfAbsent: computing one answer may store others.
    private static <K, V> V cached(Map<K, V> cache, K key, Supplier<V> answer) {
        V value = cache.get(key);
        if (value == null) {
            value = answer.get();
            cache.put(key, value);
        }
        return value;
    }
}

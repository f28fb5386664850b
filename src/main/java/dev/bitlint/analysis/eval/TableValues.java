package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Works out the elements of an array in a field that nothing but its class's initialisers writes. */
final class TableValues {
    private TableValues() {}

    static boolean mayBeTable(Field field) {
        Type element = field.type().element();
        return element != null
                && element.isIntegral()
                && (field.isStaticFinal()
                        || (field.has(Trait.PRIVATE) && field.has(Trait.STATIC))
                        || isOwnLiteral(field));
    }

    /** Most arrays in objects are buffers, and looking at all their uses would be wasted. */
    private static boolean isOwnLiteral(Field field) {
        return field.has(Trait.PRIVATE)
                && field.initializer()
                        .filter(initializer -> initializer.body().all(Expr.NewArray.class).stream()
                                .anyMatch(array -> !array.elements().isEmpty()))
                        .isPresent();
    }

    static Optional<Datum> of(Field field, Surroundings surroundings) {
        if (!mayBeTable(field)
                || field.unit().isEmpty()
                || !FieldValues.allWritesAreVisible(field, surroundings.premises)
                || (surroundings.premises.isStrict() && !field.has(Trait.PRIVATE))) {
            return Optional.empty();
        }
        Set<Routine> fillers = new LinkedHashSet<>();
        field.initializer().ifPresent(fillers::add);
        for (Expr.FieldAccess access : References.of(field, field.unit().get())) {
            ArrayUse use = ArrayUse.withAliases(access);
            boolean fills = use == ArrayUse.WRITE || !Assignments.isRead(access);
            if (use == ArrayUse.ESCAPE || (fills && !isInitializerOf(field, access))) {
                return Optional.empty();
            }
            if (fills) {
                fillers.add(access.routine());
            }
        }
        Datum table = Datum.unknown();
        for (Routine filler : fillers) {
            Frame frame =
                    new Frame(filler, surroundings, Slice.everything(filler), new Effort(Effort.Mode.EXACT, filler));
            frame.trackElementsOf(field);
            State state = new State(filler.localCount());
            Formula formula = frame.formulas.of(field);
            state.refine(formula, table);
            frame.statements.execute(filler.body(), state);
            table = state.isDead() ? Datum.unknown() : Objects.requireNonNullElse(state.get(formula), Datum.unknown());
        }
        // Other files may fill an array that they can name, and one of nothing but zeros is waiting for that.
        return table instanceof Sequence sequence
                        && (field.has(Trait.PRIVATE) || sequence.elements().size() > 1)
                ? Optional.of(table)
                : Optional.empty();
    }

    private static boolean isInitializerOf(Field field, Expr access) {
        Routine routine = access.routine();
        return routine.kind() == Routine.Kind.INITIALIZER
                && (field.has(Trait.STATIC)
                        ? routine.has(Trait.STATIC)
                        : field.initializer().equals(Optional.of(routine)))
                && routine.owner().equals(field.owner())
                && !access.isInClosure();
    }
}

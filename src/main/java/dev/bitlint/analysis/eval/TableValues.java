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

/** Works out the elements of a static final array that nothing but its class's initialisers writes. */
final class TableValues {
    private TableValues() {}

    static Optional<Datum> of(Field field, Surroundings surroundings) {
        Type element = field.type().element();
        if (element == null
                || !element.isIntegral()
                || !field.isStaticFinal()
                || field.unit().isEmpty()
                || (surroundings.premises.isStrict() && !field.has(Trait.PRIVATE))) {
            return Optional.empty();
        }
        Set<Routine> fillers = new LinkedHashSet<>();
        field.initializer().ifPresent(fillers::add);
        for (Expr.FieldAccess access : References.of(field, field.unit().get())) {
            ArrayUse use = ArrayUse.of(access);
            boolean fills = use == ArrayUse.WRITE || !Assignments.isRead(access);
            if (use == ArrayUse.ESCAPE || (fills && !isStaticInitializerOf(field, access))) {
                return Optional.empty();
            }
            if (fills) {
                fillers.add(access.routine());
            }
        }
        Datum table = Datum.unknown();
        for (Routine filler : fillers) {
            Frame frame =
                    new Frame(filler, surroundings, Slice.everything(filler), new Effort(Effort.Mode.EXACT, filler), 0);
            frame.trackElementsOf(field);
            State state = new State(filler.localCount());
            Term term = frame.outline.terms().of(field);
            state.refine(term, table);
            frame.statements.execute(filler.body(), state);
            table = state.isDead() ? Datum.unknown() : Objects.requireNonNullElse(state.get(term), Datum.unknown());
        }
        // Other files may fill an array that they can name, and one of nothing but zeros is waiting for that.
        return table instanceof Sequence sequence
                        && (field.has(Trait.PRIVATE) || sequence.elements().size() > 1)
                ? Optional.of(table)
                : Optional.empty();
    }

    private static boolean isStaticInitializerOf(Field field, Expr access) {
        Routine routine = access.routine();
        return routine.kind() == Routine.Kind.INITIALIZER
                && routine.has(Trait.STATIC)
                && routine.owner().equals(field.owner())
                && !access.isInClosure();
    }
}

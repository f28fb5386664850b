package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Works out the elements of an array that has no name but one field, from all the stores to it. */
final class TableValues {
    private static final int MOST_STORES = 40;

    private TableValues() {}

    static boolean mayBeTable(Field field, Premises premises) {
        Type element = field.type().element();
        return element != null
                && (element.isIntegral() || (hasRows(field) && field.isStaticFinal()))
                && (premises.isWholeProgram()
                        || field.isStaticFinal()
                        || (field.has(Trait.PRIVATE) && (field.has(Trait.STATIC) || startsAsLiteral(field))));
    }

    static boolean hasRows(Field field) {
        Type row = field.type().element();
        return row != null && row.element() != null && row.element().isIntegral();
    }

    /** Most arrays in objects are buffers, and looking at all their uses would be wasted. */
    private static boolean startsAsLiteral(Field field) {
        return field.initializer()
                .filter(initializer -> initializer.body().all(Expr.NewArray.class).stream()
                        .anyMatch(array -> !array.elements().isEmpty()))
                .isPresent();
    }

    static Optional<Datum> of(Field field, Surroundings surroundings) {
        Premises premises = surroundings.premises;
        if (!mayBeTable(field, premises) || !premises.isOnlyAssigned(field)) {
            return Optional.empty();
        }
        Optional<List<Expr.FieldAccess>> all = surroundings.usages.mentionsOf(field);
        // A constant table is taken at its word, though other files could write to it.
        Optional<List<Expr.FieldAccess>> mentions = all.or(() -> field.unit()
                .filter(unit -> field.isStaticFinal() && !premises.isStrict())
                .map(unit -> References.of(field, unit)));
        if (mentions.isEmpty()) {
            return Optional.empty();
        }
        if (hasRows(field)) {
            return anyRow(mentions.get());
        }
        List<Expr.FieldAccess> changes = new ArrayList<>();
        for (Expr.FieldAccess access : mentions.get()) {
            ArrayUse use = ArrayUse.withAliases(access);
            if (use == ArrayUse.ESCAPE) {
                return Optional.empty();
            } else if (use == ArrayUse.WRITE || !Assignments.isRead(access)) {
                changes.add(access);
            }
        }
        if (changes.stream().allMatch(access -> isInitializerOf(field, access))) {
            // One of nothing but zeros is waiting for another file to fill it.
            return asFilled(field, changes, surroundings)
                    .filter(table -> field.has(Trait.PRIVATE)
                            || table.elements().stream().anyMatch(element -> element.possibleOnes() != 0))
                    .map(Datum.class::cast);
        }
        return all.isPresent() && premises.isWholeProgram() ? asStored(field, changes, surroundings) : Optional.empty();
    }

    /** One array that stands for every row of a table which is written out in constants and then only read. */
    private static Optional<Datum> anyRow(List<Expr.FieldAccess> mentions) {
        Datum any = null;
        for (Expr.FieldAccess mention : mentions) {
            Node user = mention.parent();
            if (user instanceof Expr.Assign store && store.value() instanceof Expr.NewArray rows && any == null) {
                any = rows.elements().stream()
                        .map(TableValues::rowOf)
                        .reduce(Datum::join)
                        .orElse(Datum.unknown());
            } else if (!(user instanceof Expr.ArrayLength
                    || (user instanceof Expr.ArrayAccess row && ArrayUse.isOnlyRead(row)))) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(any);
    }

    private static Datum rowOf(Expr row) {
        Type element = row.type().element();
        return row instanceof Expr.NewArray array
                        && element != null
                        && !array.elements().isEmpty()
                ? Sequence.ofElements(array.elements().stream()
                        .map(cell -> Folding.of(cell).as(element))
                        .toList())
                : Datum.unknown();
    }

    /** Each element, by running the initialisers. */
    private static Optional<Sequence> asFilled(Field field, List<Expr.FieldAccess> changes, Surroundings surroundings) {
        Set<Routine> fillers = new LinkedHashSet<>();
        field.initializer().ifPresent(fillers::add);
        changes.forEach(access -> fillers.add(access.routine()));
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
        return table instanceof Sequence sequence ? Optional.of(sequence) : Optional.empty();
    }

    /** One value for all elements: whatever a new array holds, or is stored later. */
    private static Optional<Datum> asStored(Field field, List<Expr.FieldAccess> changes, Surroundings surroundings) {
        Type element = Objects.requireNonNull(field.type().element());
        Value held = Value.constant(element.width(), 0);
        List<Expr> stored = new ArrayList<>();
        for (Expr.FieldAccess access : changes) {
            Node parent = access.parent();
            if (parent instanceof Expr.ArrayAccess place) {
                stored.add(Assignments.to(place).orElseThrow().value());
            } else if (parent instanceof Expr.Call fill) {
                stored.add(fill.argument(1));
            } else if (parent instanceof Expr.Assign assign && assign.value() instanceof Expr.NewArray fresh) {
                stored.addAll(fresh.elements());
            } else {
                return Optional.empty();
            }
        }
        if (stored.size() > MOST_STORES) {
            return Optional.empty();
        }
        for (Expr value : stored) {
            Optional<Datum> datum = surroundings.datumOf(value);
            if (datum.isPresent()) {
                held = held.join(
                        Operators.convert(datum.get(), value.type(), element).as(element));
            }
        }
        Value length = Sequence.lengthOf(surroundings.field(field).orElse(Datum.unknown()));
        return Optional.of(Sequence.ofLength(length).filledWith(held));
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

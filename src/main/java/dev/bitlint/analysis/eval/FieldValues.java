package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** Works out what a field can hold from all the writes to it. */
final class FieldValues {
    private static final int MOST_ROUNDS = 8;
    private static final int MOST_WRITES = 40;

    private FieldValues() {}

    static Datum of(Field field, Surroundings surroundings) {
        if (field.ordinal().isPresent()) {
            return Datum.of(Value.constant(Integer.SIZE, field.ordinal().getAsInt()));
        }
        if (field.type().is(Type.Kind.OBJECT) && !field.type().name().startsWith("java.")) {
            return Datum.unknown();
        }
        List<Expr.Assign> writes = surroundings.usages.writesOf(field).orElse(List.of());
        if (writes.isEmpty() || writes.size() > MOST_WRITES) {
            return Datum.unknown();
        }
        // A write may depend on the field itself, as in size *= 2: start from nothing and grow until that holds.
        Optional<Datum> held = initialValue(field);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Optional<Datum> guess = held;
            boolean[] consulted = {false};
            Surroundings assuming = surroundings.assuming(field, () -> {
                consulted[0] = true;
                return guess;
            });
            for (Expr.Assign write : writes) {
                held = Datum.merge(held, assuming.datumOf(write.value()), round > 1);
                if (held.filter(Datum::isUnknown).isPresent()) {
                    return Datum.unknown();
                }
            }
            if (!consulted[0] || held.equals(guess)) {
                return held.orElse(Datum.unknown());
            }
        }
        return Datum.unknown();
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

package dev.bitlint.api;

import dev.bitlint.ir.Routine;
import java.util.List;
import java.util.Optional;
import spoon.reflect.declaration.CtField;

/** The fields of a type in the order of their declarations, for rules about lists of constants. */
public final class FieldLists {
    private FieldLists() {}

    /** The initialiser of the field that is declared so many places after the one that this routine initialises. */
    public static Optional<Routine> neighbourOf(Routine initializer, int places) {
        if (!(initializer.element() instanceof CtField<?> field)) {
            return Optional.empty();
        }
        List<String> names = field.getDeclaringType().getFields().stream()
                .map(CtField::getSimpleName)
                .toList();
        int at = names.indexOf(field.getSimpleName()) + places;
        if (at < 0 || at >= names.size()) {
            return Optional.empty();
        }
        return initializer.unit().assigning(names.get(at)).stream()
                .filter(other -> other.kind() == Routine.Kind.INITIALIZER
                        && other.owner().equals(initializer.owner())
                        && other.name().equals(names.get(at)))
                .findFirst();
    }
}

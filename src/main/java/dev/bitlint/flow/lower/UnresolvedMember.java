package dev.bitlint.flow.lower;

import dev.bitlint.flow.tree.Field;
import dev.bitlint.flow.tree.Method;
import dev.bitlint.flow.tree.Routine;
import dev.bitlint.flow.tree.Trait;
import dev.bitlint.flow.tree.Type;
import dev.bitlint.flow.tree.Unit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A field or method whose declaration cannot be found. */
record UnresolvedMember(String name, Type owner) implements Field, Method {
    @Override
    public Type type() {
        return Type.UNKNOWN;
    }

    @Override
    public List<Type> parameterTypes() {
        return List.of();
    }

    @Override
    public boolean has(Trait trait) {
        return false;
    }

    @Override
    public @Nullable Object constant() {
        return null;
    }

    @Override
    public OptionalInt ordinal() {
        return OptionalInt.empty();
    }

    @Override
    public Optional<Routine> initializer() {
        return Optional.empty();
    }

    @Override
    public Optional<Routine> routine() {
        return Optional.empty();
    }

    @Override
    public Optional<Unit> unit() {
        return Optional.empty();
    }
}

package dev.bitlint.ir.lower;

import dev.bitlint.ir.Annotation;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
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
    public String descriptor() {
        return qualifiedName() + "(?)";
    }

    @Override
    public List<Annotation> annotations() {
        return List.of();
    }

    @Override
    public List<Annotation> annotationsOf(int parameter) {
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

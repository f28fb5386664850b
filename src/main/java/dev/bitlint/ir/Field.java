package dev.bitlint.ir;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A field. One whose declaration cannot be found has no traits and no unit. */
public non-sealed interface Field extends Variable {
    /** The declaring type. */
    Type owner();

    /** Names the declaration in any compilation: {@code java.lang.Long#SIZE}. */
    default String qualifiedName() {
        return owner().stableName() + "#" + name();
    }

    /** Each is followed by those on its own type, if that is in source. Empty for a field of a class file. */
    List<Annotation> annotations();

    boolean has(Trait trait);

    default boolean isStaticFinal() {
        return has(Trait.STATIC) && has(Trait.FINAL);
    }

    /** The value of a compile-time constant, spelt as in {@link Expr.Literal}, even from a class file. */
    @Nullable
    Object constant();

    /** The position of an enum constant declared in source. */
    OptionalInt ordinal();

    /** The routine that holds its initialiser as one plain assignment to it. */
    Optional<Routine> initializer();

    /** The file that declares it, if that is source. */
    Optional<Unit> unit();
}

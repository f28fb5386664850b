package dev.bitlint.ir;

import java.util.List;
import java.util.Optional;

/** What a call names. */
public interface Method {
    String CONSTRUCTOR = "<init>";

    String name();

    /** The declaring type, or the target's type if the method does not resolve. */
    Type owner();

    /** Empty if the method does not resolve. */
    List<Type> parameterTypes();

    /** Names the overload in any compilation: {@code java.lang.Math#abs(int)}, or {@code a.B#c(?)} if it does not resolve. */
    String descriptor();

    /** As {@link Field#annotations}. Reading them builds no code. */
    List<Annotation> annotations();

    List<Annotation> annotationsOf(int parameter);

    boolean has(Trait trait);

    /** Whether its code is in source and has a loop. Asking builds nothing. */
    default boolean hasLoop() {
        return false;
    }

    /** Its code, if that is in source. A record's implicit accessor is a field access instead. */
    Optional<Routine> routine();
}

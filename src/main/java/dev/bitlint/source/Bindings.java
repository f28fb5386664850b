package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtExpression;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.reference.CtExecutableReference;
import spoon.reflect.reference.CtTypeReference;

/** What the compiler knows of a model's elements, where Spoon's own answer is slow or needs a loaded class. */
public final class Bindings {
    static final String ERASURE = "bitlint.erasure";
    static final String RESULT = "bitlint.result";
    static final String FIELD = "bitlint.field";

    private Bindings() {}

    /** Of a type that is no array: erased and qualified, with a dot before a nested type, or {@code ?} if unknown. */
    public static String erasureOf(@Nullable CtTypeReference<?> type) {
        if (type instanceof BoundType<?> bound) {
            return bound.erasure();
        }
        return type != null && type.getMetadata(ERASURE) instanceof String name ? name : DottedNames.UNKNOWN;
    }

    /** The erased type that a lambda returns, or that an annotation's value is converted to. */
    public static String resultOf(CtExpression<?> expression) {
        return expression.getMetadata(RESULT) instanceof String name ? name : DottedNames.UNKNOWN;
    }

    /** The field that is declared or named, or that a record's or Lombok's getter returns. Null if there is none. */
    public static @Nullable FieldSymbol fieldOf(CtElement element) {
        if (element instanceof BoundField<?> field) {
            return field.symbol;
        }
        return element instanceof BoundExecutable<?> getter ? getter.field : (FieldSymbol) element.getMetadata(FIELD);
    }

    /** Null if it does not resolve. */
    public static @Nullable MethodSymbol methodOf(CtExecutableReference<?> reference) {
        return reference instanceof BoundExecutable<?> bound ? bound.symbol : null;
    }
}

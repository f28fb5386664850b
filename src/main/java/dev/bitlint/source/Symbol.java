package dev.bitlint.source;

import org.jspecify.annotations.Nullable;

/** What a name in a model stands for. Types are spelt erased and qualified, and {@code ?} is an unknown one. */
public sealed interface Symbol permits Symbol.Local, Symbol.Unresolved, FieldSymbol, MethodSymbol {
    String name();

    /** A local variable or a parameter. The offset of its declaration tells it from all others in its file. */
    record Local(String name, String type, int declaredAt) implements Symbol {}

    /** A field or method with no declaration in sight. The owner is null if it is the type of the access's target. */
    record Unresolved(String name, @Nullable String owner) implements Symbol {}
}

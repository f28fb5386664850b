package dev.bitlint.source;

import java.util.IdentityHashMap;
import org.eclipse.jdt.internal.compiler.lookup.FieldBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;

/** Gives each declared field and method of a compilation one symbol. */
final class Symbols {
    private final Compilation compilation;
    private final TypeNames types = new TypeNames();
    private final IdentityHashMap<FieldBinding, FieldSymbol> fields = new IdentityHashMap<>();
    private final IdentityHashMap<MethodBinding, MethodSymbol> methods = new IdentityHashMap<>();

    Symbols(Compilation compilation) {
        this.compilation = compilation;
    }

    TypeNames types() {
        return types;
    }

    FieldSymbol field(FieldBinding field) {
        return fields.computeIfAbsent(
                field.original(),
                declared -> new FieldSymbol(declared, compilation.unitOf(declared.declaringClass), types));
    }

    MethodSymbol method(MethodBinding method) {
        return methods.computeIfAbsent(
                method.original(),
                declared -> new MethodSymbol(declared, compilation.unitOf(declared.declaringClass), types));
    }
}

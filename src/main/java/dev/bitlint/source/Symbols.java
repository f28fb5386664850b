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
        FieldBinding declared = field.original();
        FieldSymbol symbol = fields.get(declared);
        if (symbol == null) {
            symbol = new FieldSymbol(declared, compilation.unitOf(declared.declaringClass), types);
            fields.put(declared, symbol);
        }
        return symbol;
    }

    MethodSymbol method(MethodBinding method) {
        MethodBinding declared = method.original();
        MethodSymbol symbol = methods.get(declared);
        if (symbol == null) {
            symbol = new MethodSymbol(declared, compilation.unitOf(declared.declaringClass), types);
            methods.put(declared, symbol);
        }
        return symbol;
    }
}

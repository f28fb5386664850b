package dev.bitlint.source;

import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtExecutable;
import spoon.support.reflect.reference.CtExecutableReferenceImpl;

/** A reference to a method or constructor that goes straight to its declaration, and builds no other member on the way. */
@SuppressWarnings("serial")
final class BoundExecutable<T> extends CtExecutableReferenceImpl<T> {
    private final Model model;
    final @Nullable MethodSymbol symbol;

    /** What it returns, if it is a getter that no source declares. */
    @Nullable
    FieldSymbol field;

    BoundExecutable(Model model, char[] name, @Nullable MethodSymbol symbol) {
        this.model = model;
        this.symbol = symbol;
        factory = model.factory();
        simplename = new String(name);
    }

    @Override
    @SuppressWarnings("unchecked")
    public CtExecutable<T> getDeclaration() {
        CtElement declared = symbol == null ? null : symbol.elementIn(model);
        return declared != null ? (CtExecutable<T>) declared : super.getDeclaration();
    }

    @Override
    public CtExecutable<T> getExecutableDeclaration() {
        CtExecutable<T> inSource = getDeclaration();
        return inSource != null ? inSource : super.getExecutableDeclaration();
    }
}

package dev.bitlint.source;

import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.declaration.CtField;
import spoon.support.reflect.reference.CtFieldReferenceImpl;

/** A reference to a field that goes straight to its declaration, and builds no other member on the way. */
@SuppressWarnings("serial")
final class BoundField<T> extends CtFieldReferenceImpl<T> {
    private final Model model;
    final @Nullable FieldSymbol symbol;

    BoundField(Model model, char[] name, @Nullable FieldSymbol symbol) {
        this.model = model;
        this.symbol = symbol;
        factory = model.factory();
        simplename = new String(name);
    }

    @Override
    @SuppressWarnings("unchecked")
    public CtField<T> getDeclaration() {
        CtElement declared = symbol == null ? null : symbol.elementIn(model);
        return declared != null ? (CtField<T>) declared : super.getDeclaration();
    }

    @Override
    public CtField<T> getFieldDeclaration() {
        CtField<T> inSource = getDeclaration();
        return inSource != null ? inSource : super.getFieldDeclaration();
    }
}

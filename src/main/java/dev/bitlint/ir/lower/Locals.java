package dev.bitlint.ir.lower;

import dev.bitlint.ir.Local;
import dev.bitlint.ir.Type;
import dev.bitlint.source.AnnotationValues;
import dev.bitlint.source.Position;
import java.util.IdentityHashMap;
import spoon.reflect.declaration.CtTypedElement;
import spoon.reflect.declaration.CtVariable;

/** The local variables of one routine. */
final class Locals {
    private final Types types;
    private final IdentityHashMap<CtVariable<?>, Local> byDeclaration = new IdentityHashMap<>();

    Locals(Types types) {
        this.types = types;
    }

    /** The variable of a declaration or an access. It is made when it is first met. */
    Local of(CtVariable<?> declaration, CtTypedElement<?> typed) {
        Local local = byDeclaration.get(declaration);
        return local != null ? local : add(declaration, types.of(typed.getType()));
    }

    Local add(CtVariable<?> declaration, Type type) {
        return byDeclaration.computeIfAbsent(
                declaration,
                unused -> new Local(
                        declaration.getSimpleName(),
                        type,
                        count(),
                        Position.of(declaration).core().start(),
                        Program.annotations(AnnotationValues.onLocal(declaration))));
    }

    int count() {
        return byDeclaration.size();
    }
}

package dev.bitlint.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A local variable or a parameter. Pattern and catch variables are locals that nothing declares. */
public final class Local implements Variable {
    private final String name;
    private final Type type;
    private final int slot;
    private final int declaredAt;
    private final List<Annotation> annotations;
    private final List<Expr.LocalAccess> accesses = new ArrayList<>();
    private final List<Expr.Assign> assignments = new ArrayList<>();
    private @Nullable Node declaration;

    /** The slot is unique in its routine, counting from 0 with the parameters first */
    public Local(String name, Type type, int slot, int declaredAt, List<Annotation> annotations) {
        this.annotations = annotations;
        this.name = name;
        this.type = type;
        this.slot = slot;
        this.declaredAt = declaredAt;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Type type() {
        return type;
    }

    public int slot() {
        return slot;
    }

    /** The offset of the name in its declaration. */
    public int declaredAt() {
        return declaredAt;
    }

    /** Those of an integer that is declared in a body. {@link Method#annotationsOf} has a parameter's. */
    public List<Annotation> annotations() {
        return annotations;
    }

    /** Every mention after the declaration, targets of assignments included, in running order. */
    public List<Expr.LocalAccess> accesses() {
        return accesses;
    }

    public List<Expr.Assign> assignments() {
        return assignments;
    }

    /** Whether it keeps its first value. An initialiser is no assignment. */
    public boolean isNeverAssigned() {
        return assignments.isEmpty();
    }

    /** A {@code Declare}, a {@code ForEach} or a {@code Closure}; null for a routine's parameter. */
    public @Nullable Node declaration() {
        return declaration;
    }

    public @Nullable Expr initializer() {
        return declaration instanceof Stmt.Declare declare ? declare.initializer() : null;
    }

    @Override
    public int hashCode() {
        return declaredAt;
    }

    void declaredBy(Node node) {
        declaration = node;
    }
}

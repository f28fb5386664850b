package dev.bitlint.ir;

import java.util.Optional;

/** Something with a name that holds a value. Variables are equal only to themselves. */
public sealed interface Variable permits Local, Field {
    String name();

    Type type();

    /** The variable that an expression names, if it is nothing more than that. */
    static Optional<Variable> namedBy(Expr expression) {
        if (expression instanceof Expr.LocalAccess access) {
            return Optional.of(access.local());
        }
        return expression instanceof Expr.FieldAccess access ? Optional.of(access.field()) : Optional.empty();
    }
}

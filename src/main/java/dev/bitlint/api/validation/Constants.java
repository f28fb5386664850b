package dev.bitlint.api.validation;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.Optional;

/** A compile-time constant can be a case label or be narrowed without a cast, so other members depend on what it is. */
final class Constants {
    private Constants() {}

    /** Whether a constant expression is still one. */
    static boolean stayConstant(Replacement replacement) {
        return replacement.before().isEmpty()
                || !replacement.before().stream().allMatch(Constants::isConstant)
                || replacement.after().stream().allMatch(Constants::isConstant);
    }

    private static boolean isConstant(Node node) {
        if (node instanceof Expr.FieldAccess access) {
            return access.field().constant() != null;
        }
        return (node instanceof Expr.Literal
                        || node instanceof Expr.Unary
                        || node instanceof Expr.Binary
                        || node instanceof Expr.Cast
                        || node instanceof Expr.Conditional)
                && node.children().stream().allMatch(Constants::isConstant);
    }

    /** Whether the routine initialises a constant whose value decides if other code in its file compiles. */
    static boolean isPinned(Routine routine) {
        return constantSetBy(routine).filter(field -> isPinned(field, routine)).isPresent();
    }

    private static boolean isPinned(Field field, Routine initializer) {
        return initializer.unit().mentioning(field.name()).stream()
                .filter(user -> !user.equals(initializer))
                .flatMap(user -> user.body().all(Expr.FieldAccess.class).stream())
                .anyMatch(access -> access.field().equals(field) && needsItsValue(access));
    }

    private static boolean needsItsValue(Expr use) {
        Node user = use.parent();
        if (user instanceof Stmt.Case || (user instanceof Expr.Cast cast && cast.narrows() && !cast.explicit())) {
            return true;
        } else if (user instanceof Expr.Assign) {
            return isPinned(use.routine());
        }
        return user instanceof Expr operation && isConstant(operation) && needsItsValue(operation);
    }

    private static Optional<Field> constantSetBy(Routine routine) {
        return routine.body().all(Expr.Assign.class).stream()
                .map(Expr.Assign::target)
                .filter(Expr.FieldAccess.class::isInstance)
                .map(target -> ((Expr.FieldAccess) target).field())
                .filter(field -> field.constant() != null)
                .findFirst();
    }
}

package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.stream.Collectors;

/** Spells a tree on one line. A cast that Java adds is {@code int{x}}; every operation has brackets. */
final class Sketch {
    private Sketch() {}

    static String of(Node node) {
        if (node instanceof Expr.Cast cast) {
            return cast.explicit()
                    ? "(" + cast.type().name() + ") " + of(cast.operand())
                    : cast.type().name() + "{" + of(cast.operand()) + "}";
        } else if (node instanceof Expr.Binary binary) {
            return "(" + of(binary.left()) + " " + binary.operator().symbol() + " " + of(binary.right()) + ")";
        } else if (node instanceof Expr.Assign assign) {
            return of(assign.target()) + " = " + of(assign.value());
        } else if (node instanceof Expr.Literal literal) {
            return literal.value() instanceof Type type ? type.name() : String.valueOf(literal.value());
        } else if (node instanceof Expr.LocalAccess access) {
            return access.local().name();
        } else if (node instanceof Expr.FieldAccess access) {
            return (access.target() == null ? "" : of(access.target())) + "."
                    + access.field().name();
        } else if (node instanceof Expr.Call call) {
            return (call.target() == null ? "" : of(call.target()) + ".") + call.name() + all(call.arguments());
        } else if (node instanceof Stmt.Evaluate statement) {
            return of(statement.expression());
        } else if (node instanceof Stmt.Declare declare) {
            return declare.local().type().name() + " " + declare.local().name() + all(declare.children());
        }
        return node.getClass().getSimpleName() + all(node.children());
    }

    private static String all(List<? extends Node> nodes) {
        return nodes.stream().map(Sketch::of).collect(Collectors.joining(", ", "[", "]"));
    }
}

package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;

/** Checks a node against what the tree promises: its offsets hold the text of such a node, and its kinds agree. */
public final class Shapes {
    private Shapes() {}

    public static boolean isWellFormed(Node node) {
        Site site = node.site();
        String text = node.routine().unit().text();
        if (site.isBracketed() && (text.charAt(site.outerStart()) != '(' || text.charAt(site.outerEnd() - 1) != ')')) {
            return false;
        }
        if (node.text().isEmpty() || !node.text().equals(node.text().strip())) {
            return false;
        }
        boolean holdsChildren = node.children().stream()
                .allMatch(child -> site.outerStart() <= child.site().outerStart()
                        && child.site().outerEnd() <= site.outerEnd());
        // The implied assignments of a compact constructor stand in the record's header.
        return (holdsChildren || node.routine().kind() == Routine.Kind.CONSTRUCTOR)
                && (node instanceof Expr expression ? isWellFormed(expression) : isWellFormed((Stmt) node));
    }

    private static boolean isWellFormed(Expr node) {
        String text = node.text();
        if (node instanceof Expr.LocalAccess access) {
            return text.equals(access.local().name());
        } else if (node instanceof Expr.FieldAccess access) {
            return text.endsWith(access.field().name())
                    || text.endsWith(access.field().name() + "()");
        } else if (node instanceof Expr.ArrayLength) {
            return text.endsWith("length");
        } else if (node instanceof Expr.ArrayAccess access) {
            return text.endsWith("]") && access.index().type().is(Type.Kind.INT);
        } else if (node instanceof Expr.Call call) {
            return call.name().equals(Method.CONSTRUCTOR) || (text.endsWith(")") && text.contains(call.name()));
        } else if (node instanceof Expr.Cast cast) {
            return cast.explicit()
                    ? text.startsWith("(")
                            && cast.site().end() == cast.operand().site().outerEnd()
                    : text.equals(cast.operand().text())
                            && !cast.type().is(cast.operand().type().kind());
        } else if (node instanceof Expr.Assign assign) {
            return !assign.type().isIntegral()
                    || assign.type().is(assign.value().type().kind());
        } else if (node instanceof Expr.Binary binary) {
            return isWellFormed(binary);
        }
        return true;
    }

    private static boolean isWellFormed(Expr.Binary node) {
        Site left = node.left().site();
        Site right = node.right().site();
        Type type = node.left().type();
        boolean isPromoted = type.bits() == 0 || type.bits() >= Integer.SIZE;
        if (type.isIntegral()
                && node.right().type().isIntegral()
                && !node.operator().isShift()) {
            isPromoted &= type.is(node.right().type().kind());
        }
        if (node.text().matches("(?s)(\\+\\+|--).*|.*(\\+\\+|--)")) {
            return isPromoted;
        }
        String between = node.routine().unit().text().substring(left.outerEnd(), right.outerStart());
        String operator = between.replaceAll("(?s)/\\*.*?\\*/|//[^\\n]*", "").strip();
        return isPromoted
                && left.outerStart() == node.site().start()
                && right.outerEnd() == node.site().end()
                && (operator.equals(node.operator().symbol())
                        || operator.equals(node.operator().symbol() + "="));
    }

    private static boolean isWellFormed(Stmt node) {
        String text = node.text();
        boolean isEnded = text.endsWith(";") || text.endsWith("}");
        if (node instanceof Stmt.If) {
            return text.startsWith("if") && isEnded;
        } else if (node instanceof Stmt.Loop || node instanceof Stmt.ForEach) {
            return (text.startsWith("for") || text.startsWith("while") || text.startsWith("do")) && isEnded;
        } else if (node instanceof Stmt.Declare declare) {
            return text.contains(declare.local().name())
                    && !text.startsWith("/")
                    && (isEnded
                            || text.endsWith(",")
                            || node.enclosing(Stmt.Try.class).isPresent());
        } else if (node instanceof Stmt.Case) {
            return text.startsWith("case") || text.startsWith("default");
        }
        return isEnded
                || node instanceof Stmt.Evaluate
                || node instanceof Stmt.Block
                || node.parent() instanceof Expr.Closure;
    }
}

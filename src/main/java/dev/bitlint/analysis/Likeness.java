package dev.bitlint.analysis;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Whether two expressions compute the same thing, once locals are read as their definitions. */
final class Likeness {
    private static final int DEEPEST = 8;

    private Likeness() {}

    static boolean same(Flow flow, Expr first, Expr second) {
        return same(flow, first, second, 0);
    }

    private static boolean same(Flow flow, Expr first, Expr second, int depth) {
        Expr a = first.unwidened();
        Expr b = second.unwidened();
        if (a.is(b) || (depth <= DEEPEST && alike(flow, a, b, depth + 1))) {
            return true;
        }
        if (depth > DEEPEST) {
            return false;
        }
        Expr definedA = flow.localDefinition(a);
        Expr definedB = flow.localDefinition(b);
        return !(definedA.is(a) && definedB.is(b)) && same(flow, definedA, definedB, depth + 1);
    }

    private static boolean alike(Flow flow, Expr a, Expr b, int depth) {
        if (a instanceof Expr.LocalAccess x && b instanceof Expr.LocalAccess y) {
            return x.local().equals(y.local());
        }
        OptionalLong constant = flow.constant(a);
        if (constant.isPresent()) {
            return constant.equals(flow.constant(b));
        }
        if (!sameHead(a, b) || a.children().size() != b.children().size()) {
            return false;
        }
        List<? extends Node> left = a.children();
        List<? extends Node> right = b.children();
        if (IntStream.range(0, left.size())
                .allMatch(at -> same(flow, (Expr) left.get(at), (Expr) right.get(at), depth))) {
            return true;
        }
        return a instanceof Expr.Binary x
                && b instanceof Expr.Binary y
                && (x.operator().isBitwise() || x.is(Operator.ADD) || x.is(Operator.MULTIPLY))
                && same(flow, x.left(), y.right(), depth)
                && same(flow, x.right(), y.left(), depth);
    }

    private static boolean sameHead(Expr a, Expr b) {
        if (a instanceof Expr.FieldAccess x && b instanceof Expr.FieldAccess y) {
            return x.field().equals(y.field());
        } else if (a instanceof Expr.Binary x && b instanceof Expr.Binary y) {
            return x.operator() == y.operator();
        } else if (a instanceof Expr.Unary x && b instanceof Expr.Unary y) {
            return x.kind() == y.kind();
        } else if (a instanceof Expr.Call x && b instanceof Expr.Call y) {
            return x.name().equals(y.name())
                    && x.method().owner().equals(y.method().owner());
        }
        return a.getClass().equals(b.getClass())
                && a.type().equals(b.type())
                && (a instanceof Expr.Cast || a instanceof Expr.ArrayAccess || a instanceof Expr.ArrayLength);
    }
}

package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import java.util.List;

/** Tells apart the calls in a snippet. */
final class Calls {
    private Calls() {}

    /** A method of the project that takes only numbers and that nothing overrides, so that it can be run. */
    static boolean isHelper(Node node) {
        return node instanceof Expr.Call call
                && call.target() == null
                && call.method().has(Trait.FINAL)
                && !call.isConstructor()
                && !JdkMethods.isOfJdk(call)
                && call.arguments().stream()
                        .allMatch(argument -> argument.type().isNumeric());
    }

    static boolean isRecursive(Node node) {
        return isHelper(node) && ((Expr.Call) node).name().equals(node.routine().name());
    }

    /** One of the JDK's own functions of a word's bits, such as {@code numberOfLeadingZeros}. */
    static boolean isIntrinsic(Flow flow, Node node) {
        return node instanceof Expr.Call call
                && call.type().isIntegral()
                && JdkMethods.isArithmetic(call)
                && flow.contract(call).bitmap(0).isPresent();
    }

    /** A call to or from a floating-point number, or to a number's digits. */
    static boolean converts(Expr.Call call) {
        return JdkMethods.isArithmetic(call)
                ? call.argument(0).type().isFloating() || call.type().is("java.lang.String")
                : call.type().isFloating() && !call.arguments().isEmpty() && isHelper(call);
    }

    /** A call, such as one that logs, which is given no local or else comes just before a constant is returned. */
    static boolean isAside(Node node) {
        if (!(node instanceof Stmt.Evaluate statement && statement.expression() instanceof Expr.Call)
                || node.enclosingLoop().isPresent()
                || !node.all(Expr.Assign.class).isEmpty()) {
            return false;
        }
        List<Node> nodes = node.routine().nodes();
        return node.all(Expr.LocalAccess.class).isEmpty()
                || (node.endIndex() < nodes.size()
                        && nodes.get(node.endIndex()) instanceof Stmt.Return exit
                        && exit.value() instanceof Expr.Literal);
    }
}

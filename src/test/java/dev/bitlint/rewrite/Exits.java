package dev.bitlint.rewrite;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** Makes a guard leave by {@code return} in place of {@code throw}, and back. Callers see no difference. */
final class Exits {
    private Exits() {}

    static List<Change> places(Code code) {
        List<Change> changes = new ArrayList<>();
        for (TreePath node : code.nodes()) {
            boolean isExit = node.getLeaf() instanceof ThrowTree || node.getLeaf() instanceof ReturnTree;
            ExecutableElement method = isExit ? code.method(node) : null;
            if (method == null
                    || method.getKind() != ElementKind.METHOD
                    || Code.spelling(method.getReturnType()) == null
                    || Code.enclosing(node, IfTree.class::isInstance) == null
                    || Code.enclosing(node, tree -> tree instanceof TryTree || tree instanceof SwitchExpressionTree)
                            != null) {
                continue;
            }
            String result = Code.spelling(method.getReturnType());
            if (node.getLeaf() instanceof ReturnTree exit) {
                changes.add(asThrow(code, node, exit.getExpression(), result));
            } else if (((ThrowTree) node.getLeaf()).getExpression() instanceof NewClassTree exception
                    && code.kind(Code.child(node, exception)) == TypeKind.DECLARED) {
                changes.add(asReturn(code, node, exception, result));
            }
        }
        return changes;
    }

    /** Returns the result of a helper that throws. */
    private static Change asReturn(Code code, TreePath node, NewClassTree exception, String result) {
        String name = code.freshName();
        String call = name + "(" + code.text(exception) + ")";
        String helper = "private static %1$s %2$s(%3$s %4$s) throws %3$s {\n        throw %4$s;\n    }"
                .formatted(result, name, code.text(exception.getIdentifier()), code.freshName());
        return Change.at(
                node,
                code.replace(
                        node.getLeaf(), result.equals("void") ? "{ " + call + "; return; }" : "return " + call + ";"),
                code.addMember(node, helper));
    }

    /** Throws the result to a handler around the method's body. */
    private static Change asThrow(Code code, TreePath node, ExpressionTree value, String result) {
        Tree body = ((MethodTree) Code.member(node).getLeaf()).getBody();
        String type = code.freshTypeName();
        String field = code.freshName();
        String caught = code.freshName();
        String members = value == null
                ? ""
                : " %1$s %2$s; %3$s with(%1$s %4$s) { %2$s = %4$s; return this; } "
                        .formatted(result, field, type, code.freshName());
        return Change.at(
                node,
                Code.insert(code.start(body) + 1, " try {"),
                code.replace(
                        node.getLeaf(),
                        "throw new " + type + "()"
                                + (value == null
                                        ? ""
                                        : ".with("
                                                + (result.matches("byte|short|char")
                                                        ? "(" + result + ") (" + code.text(value) + ")"
                                                        : code.text(value))
                                                + ")")
                                + ";"),
                Code.insert(
                        code.end(body) - 1,
                        "} catch (%s %s) { return%s; } "
                                .formatted(type, caught, value == null ? "" : " " + caught + "." + field)),
                code.addMember(
                        node, "private static final class " + type + " extends RuntimeException {" + members + "}"));
    }
}

package dev.bitlint.rewrite;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.bitlint.fixtures.Source.Splice;
import java.util.List;
import java.util.Objects;
import javax.lang.model.type.TypeKind;

/** Turns a ternary into an {@code if}, and back. */
final class Branches {
    /** A statement that returns a value or stores it in a local: the text before the value, and the value. */
    private record Sink(String prefix, ExpressionTree value, TypeKind type) {}

    private Branches() {}

    static List<Change> places(Code code) {
        return code.nodes().stream()
                .filter(node -> node.getParentPath().getLeaf() instanceof BlockTree)
                .map(node -> node.getLeaf() instanceof IfTree branch ? asTernary(code, node, branch) : asIf(code, node))
                .filter(Objects::nonNull)
                .toList();
    }

    static List<? extends StatementTree> statements(StatementTree tree) {
        return tree instanceof BlockTree block ? block.getStatements() : List.of(tree);
    }

    private static Change asIf(Code code, TreePath node) {
        String declaration = "";
        Sink sink = sink(code, node);
        if (node.getLeaf() instanceof VariableTree local
                && local.getInitializer() != null
                && code.kind(node).isPrimitive()
                && ((BlockTree) node.getParentPath().getLeaf())
                                .getStatements().stream()
                                        .filter(other -> code.start(other) == code.start(local))
                                        .count()
                        == 1) {
            declaration = Code.spelling(code.source().type(node)) + " " + local.getName() + ";\n        ";
            sink = new Sink(local.getName() + " = ", local.getInitializer(), code.kind(node));
        }
        if (sink == null
                || !(Code.bare(sink.value()) instanceof ConditionalExpressionTree choice)
                || code.isConstant(Code.child(node, choice))
                || new Effects(code, choice.getCondition()).writesLocals()
                || !keepsValues(code, node, sink, choice.getTrueExpression(), choice.getFalseExpression())) {
            return null;
        }
        String text = "%1$sif (%2$s) {\n            %3$s%4$s;\n        } else {\n            %3$s%5$s;\n        }"
                .formatted(
                        declaration,
                        code.text(Code.bare(choice.getCondition())),
                        sink.prefix(),
                        code.text(choice.getTrueExpression()),
                        code.text(choice.getFalseExpression()));
        return Change.at(node, code.replace(node.getLeaf(), text))
                .settlingGrouping(
                        Code.isOperation(choice.getCondition()) || Code.isOperation(choice.getFalseExpression()));
    }

    private static Change asTernary(Code code, TreePath node, IfTree branch) {
        Sink first = soleSink(code, node, branch.getThenStatement());
        if (first == null || new Effects(code, branch.getCondition()).writesLocals()) {
            return null;
        }
        List<? extends StatementTree> block = ((BlockTree) node.getParentPath().getLeaf()).getStatements();
        int next = block.indexOf(branch) + 1;
        boolean fallsToReturn =
                branch.getElseStatement() == null && first.prefix().equals("return ") && next < block.size();
        StatementTree other = fallsToReturn ? block.get(next) : branch.getElseStatement();
        Sink second = other == null ? null : soleSink(code, node, other);
        if (second == null
                || !second.prefix().equals(first.prefix())
                || !keepsValues(code, node, first, first.value(), second.value())) {
            return null;
        }
        ExpressionTree condition = Code.bare(branch.getCondition());
        String text = "%s%s ? %s : %s;"
                .formatted(
                        first.prefix(),
                        code.text(condition instanceof ConditionalExpressionTree ? branch.getCondition() : condition),
                        code.text(first.value()),
                        code.text(second.value()));
        return Change.at(node, new Splice(code.start(branch), code.end(other), text));
    }

    /** Whether the promotion of a ternary's two values makes no difference. */
    private static boolean keepsValues(Code code, TreePath node, Sink sink, Tree first, Tree second) {
        TypeKind a = code.kind(Code.child(node, first));
        TypeKind b = code.kind(Code.child(node, second));
        boolean isPlain = sink.prefix().equals("return ") || sink.prefix().endsWith(" = ");
        return (a == b && a == sink.type())
                || (isPlain && Operands.isWide(sink.type()) && a.isPrimitive() && b.isPrimitive());
    }

    private static Sink soleSink(Code code, TreePath parent, StatementTree tree) {
        return statements(tree).size() == 1
                ? sink(code, Code.child(parent, statements(tree).get(0)))
                : null;
    }

    private static Sink sink(Code code, TreePath node) {
        if (node.getLeaf() instanceof ReturnTree exit && exit.getExpression() != null && code.method(node) != null) {
            return new Sink(
                    "return ",
                    exit.getExpression(),
                    code.method(node).getReturnType().getKind());
        }
        if (node.getLeaf() instanceof ExpressionStatementTree statement) {
            Tree store = statement.getExpression();
            ExpressionTree value = store instanceof AssignmentTree plain
                    ? plain.getExpression()
                    : store instanceof CompoundAssignmentTree update ? update.getExpression() : null;
            if (value != null && Code.isLocal(code.named(Code.child(node, Code.target(store))))) {
                return new Sink(
                        code.source().text().substring(code.start(store), code.start(value)),
                        value,
                        code.kind(Code.child(node, store)));
            }
        }
        return null;
    }
}

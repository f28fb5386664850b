package dev.bitlint.rewrite;

import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;

/** Turns {@code for} into {@code while}, and back. */
final class Loops {
    private Loops() {}

    static List<Change> places(Code code) {
        List<Change> changes = new ArrayList<>();
        for (TreePath node : code.nodes()) {
            String text = switch (node.getLeaf().getKind()) {
                case FOR_LOOP -> asWhile(code, (ForLoopTree) node.getLeaf());
                case ENHANCED_FOR_LOOP -> asIndexedWhile(code, node);
                case WHILE_LOOP -> asFor(code, node);
                default -> null;
            };
            if (text != null) {
                changes.add(Change.at(node, code.replace(node.getLeaf(), text)));
            }
        }
        return changes;
    }

    private static String asWhile(Code code, ForLoopTree loop) {
        if (!reachesItsEnd(code, loop.getStatement())) {
            return null;
        }
        List<? extends StatementTree> first = loop.getInitializer();
        String start = !first.isEmpty() && first.get(0) instanceof VariableTree
                ? code.source()
                        .text()
                        .substring(code.start(first.get(0)), code.end(first.get(first.size() - 1)))
                        .replaceFirst(";?$", ";")
                : expressions(code, first);
        return "{ %s\n        while (%s) {\n            %s\n            %s\n        } }"
                .formatted(
                        start,
                        loop.getCondition() == null ? "true" : code.text(loop.getCondition()),
                        text(code, Branches.statements(loop.getStatement())),
                        expressions(code, loop.getUpdate()));
    }

    private static String asIndexedWhile(Code code, TreePath node) {
        EnhancedForLoopTree loop = (EnhancedForLoopTree) node.getLeaf();
        TreePath array = Code.child(node, loop.getExpression());
        if (code.kind(array) != TypeKind.ARRAY
                || !Code.isLocal(code.named(array))
                || new Effects(code, loop).writes(code.named(array))
                || !reachesItsEnd(code, loop.getStatement())) {
            return null;
        }
        return "{ int %1$s = 0;\n        while (%1$s < %2$s.length) {\n            %3$s = %2$s[%1$s];\n            %4$s\n            %1$s++;\n        } }"
                .formatted(
                        code.freshName(),
                        code.text(loop.getExpression()),
                        code.text(loop.getVariable()),
                        text(code, Branches.statements(loop.getStatement())));
    }

    /** The last statement becomes the update where it can. */
    private static String asFor(Code code, TreePath node) {
        WhileLoopTree loop = (WhileLoopTree) node.getLeaf();
        List<? extends StatementTree> body = Branches.statements(loop.getStatement());
        String update = "";
        if (!body.isEmpty()
                && reachesItsEnd(code, loop.getStatement())
                && body.get(body.size() - 1) instanceof ExpressionStatementTree last
                && Collections.disjoint(
                        body,
                        code.mentions(last).stream()
                                .map(code.source()::declaration)
                                .filter(Objects::nonNull)
                                .toList())) {
            update = code.text(last.getExpression());
            body = body.subList(0, body.size() - 1);
        }
        return "for (; %s; %s) {\n            %s\n        }"
                .formatted(code.text(Code.bare(loop.getCondition())), update, text(code, body));
    }

    private static boolean reachesItsEnd(Code code, StatementTree body) {
        List<? extends StatementTree> statements = Branches.statements(body);
        return code.within(body).stream().noneMatch(node -> node.getLeaf() instanceof ContinueTree)
                && (statements.isEmpty()
                        || !Set.of(Tree.Kind.RETURN, Tree.Kind.THROW, Tree.Kind.BREAK)
                                .contains(statements.get(statements.size() - 1).getKind()));
    }

    private static String text(Code code, List<? extends StatementTree> statements) {
        return statements.isEmpty()
                ? ""
                : code.source()
                        .text()
                        .substring(code.start(statements.get(0)), code.end(statements.get(statements.size() - 1)));
    }

    private static String expressions(Code code, List<? extends StatementTree> statements) {
        return statements.stream()
                .map(statement -> code.text(((ExpressionStatementTree) statement).getExpression()) + ";")
                .collect(Collectors.joining(" "));
    }
}

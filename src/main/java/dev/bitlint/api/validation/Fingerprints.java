package dev.bitlint.api.validation;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.Arrays;
import java.util.List;

/** What makes a node of one tree the same as a node of another, whatever its place and spelling. */
final class Fingerprints {
    private Fingerprints() {}

    /** Of a whole subtree, without its implicit conversions. */
    static List<Object> of(Node node) {
        return node.subtree().stream()
                .filter(part -> !(part instanceof Expr.Cast cast) || cast.explicit())
                .<Object>map(part -> List.of(ofTop(part), part.children().size()))
                .toList();
    }

    /** Of a node without its children. The type of an operation is left out, as it follows from its operands. */
    static List<Object> ofTop(Node node) {
        return List.of(node.getClass(), node instanceof Expr expression ? details(expression) : details((Stmt) node));
    }

    private static List<?> details(Expr node) {
        if (node instanceof Expr.Literal literal) {
            return Arrays.asList(
                    literal.type(), literal.value() instanceof Type named ? named.stableName() : literal.value());
        } else if (node instanceof Expr.LocalAccess access) {
            return details(access.local());
        } else if (node instanceof Expr.FieldAccess access) {
            return List.of(access.field().qualifiedName(), access.type().stableName());
        } else if (node instanceof Expr.Call call) {
            return List.of(call.method().descriptor(), call.type().stableName());
        } else if (node instanceof Expr.Binary binary) {
            return List.of(binary.operator());
        } else if (node instanceof Expr.Unary unary) {
            return List.of(unary.kind());
        } else if (node instanceof Expr.Assign assign) {
            return List.of(assign.form());
        } else if (node instanceof Expr.Closure closure) {
            return closure.parameters().stream().map(Fingerprints::details).toList();
        } else if (node instanceof Expr.NewArray array) {
            return List.of(array.type().stableName(), array.lengths().size());
        }
        return node instanceof Expr.Conditional
                ? List.of()
                : List.of(node.type().stableName());
    }

    private static List<?> details(Stmt node) {
        if (node instanceof Stmt.Declare declare) {
            return details(declare.local());
        } else if (node instanceof Stmt.ForEach loop) {
            return details(loop.local());
        } else if (node instanceof Stmt.Loop loop) {
            return List.of(loop.setup().size(), loop.updates().size(), loop.testsFirst());
        } else if (node instanceof Stmt.Case branch) {
            return List.of(branch.labels().size(), branch.isDefault(), branch.isArrow());
        } else if (node instanceof Stmt.Labeled labeled) {
            return List.of(labeled.label());
        } else if (node instanceof Stmt.Break jump) {
            return Arrays.asList(jump.label(), true);
        } else if (node instanceof Stmt.Continue jump) {
            return Arrays.asList(jump.label(), false);
        }
        return List.of(node instanceof Stmt.Block block && block.isSynchronized());
    }

    /** Java lets no local hide another, so a name tells them apart. */
    private static List<?> details(Local local) {
        return List.of(local.name(), local.type().stableName());
    }
}

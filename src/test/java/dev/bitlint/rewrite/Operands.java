package dev.bitlint.rewrite;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import dev.bitlint.fixtures.Source;
import dev.bitlint.fixtures.Source.Splice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Moves an operand into a local, a helper or a getter. */
final class Operands {
    private Operands() {}

    static List<Change> intoLocals(Code code) {
        return operands(code)
                .map(node -> intoLocal(code, node))
                .filter(Objects::nonNull)
                .toList();
    }

    static List<Change> intoHelpers(Code code) {
        return operands(code)
                .map(node -> intoHelper(code, node))
                .filter(Objects::nonNull)
                .toList();
    }

    static List<Change> intoGetters(Code code) {
        return code.nodes().stream()
                .filter(node -> isOwnField(code, node) && canMove(code, node))
                .map(node -> intoGetter(code, node))
                .toList();
    }

    private static Change intoLocal(Code code, TreePath node) {
        ExpressionTree operand = (ExpressionTree) node.getLeaf();
        TreePath statement = Code.enclosing(node, StatementTree.class::isInstance);
        if (statement != null && statement.getParentPath().getLeaf() instanceof ForLoopTree) {
            statement = statement.getParentPath();
        }
        if (statement == null || !(statement.getParentPath().getLeaf() instanceof BlockTree)) {
            return null;
        }
        Tree whole = statement.getLeaf();
        boolean repeats = Source.loopBody(whole) != null;
        Effects own = new Effects(code, operand);
        Effects earlier = new Effects(code, code.start(whole), repeats ? code.end(whole) : code.start(operand));
        boolean maybeSkipped = repeats
                || whole instanceof AssertTree
                || Code.enclosing(node, tree -> skips(code, tree, operand)) != null;
        if (!own.commutesWith(earlier)
                || (maybeSkipped && !own.isHarmless())
                || Code.enclosing(node, LambdaExpressionTree.class::isInstance) != null) {
            return null;
        }
        String name = code.freshName();
        String declaration = "%s %s = %s;\n        ".formatted(type(code, node), name, code.text(Code.bare(operand)));
        return Change.at(node, Code.insert(code.start(whole), declaration), code.replace(operand, name))
                .settlingGrouping(Code.isOperation(operand));
    }

    private static boolean skips(Code code, Tree around, Tree operand) {
        return switch (around.getKind()) {
            case CONDITIONAL_AND, CONDITIONAL_OR ->
                code.start(operand) >= code.end(((BinaryTree) around).getLeftOperand());
            case CONDITIONAL_EXPRESSION ->
                code.start(operand) >= code.end(((ConditionalExpressionTree) around).getCondition());
            case SWITCH_EXPRESSION -> true;
            default -> false;
        };
    }

    private static Change intoHelper(Code code, TreePath node) {
        ExpressionTree operand = (ExpressionTree) node.getLeaf();
        Tree body = Code.bare(operand);
        if (new Effects(code, body).writesLocals()) {
            return null;
        }
        Map<Element, String> free = new LinkedHashMap<>();
        Set<String> thrown = new LinkedHashSet<>();
        List<Splice> renamed = new ArrayList<>();
        for (TreePath part : code.within(body)) {
            Element element = code.named(part);
            if (Code.isLocal(element)) {
                if (Code.spelling(element.asType()) == null) {
                    return null;
                }
                renamed.add(code.replace(part.getLeaf(), free.computeIfAbsent(element, local -> code.freshName())));
            } else if (element instanceof ExecutableElement method) {
                method.getThrownTypes().forEach(type -> thrown.add(Code.spelling(type)));
            }
        }
        String name = code.freshName();
        String helper = "private %s%s %s(%s)%s {\n        return %s;\n    }"
                .formatted(
                        code.isStatic(node) ? "static " : "",
                        type(code, node),
                        name,
                        free.keySet().stream()
                                .map(local -> Code.spelling(local.asType()) + " " + free.get(local))
                                .collect(Collectors.joining(", ")),
                        thrown.isEmpty() ? "" : " throws " + String.join(", ", thrown),
                        code.source().spliced(code.start(body), code.end(body), renamed));
        String call =
                free.keySet().stream().map(Element::getSimpleName).collect(Collectors.joining(", ", name + "(", ")"));
        return Change.at(node, code.replace(operand, call), code.addMember(node, helper))
                .settlingGrouping(Code.isOperation(operand));
    }

    private static Change intoGetter(Code code, TreePath node) {
        Element field = code.named(node);
        String name = code.freshName();
        String getter = "private %s%s %s() {\n        return %s;\n    }"
                .formatted(
                        field.getModifiers().contains(Modifier.STATIC) ? "static " : "",
                        Code.spelling(field.asType()),
                        name,
                        field.getSimpleName());
        int end = code.end(node.getLeaf());
        return Change.at(
                node, new Splice(end - field.getSimpleName().length(), end, name + "()"), code.addMember(node, getter));
    }

    private static boolean isOwnField(Code code, TreePath node) {
        return node.getLeaf() instanceof ExpressionTree
                && code.named(node) instanceof VariableElement field
                && field.getKind() == ElementKind.FIELD
                && Code.spelling(field.asType()) != null
                && Code.member(node) != null
                && Code.member(node).getParentPath().getLeaf() instanceof ClassTree type
                && type.getMembers().contains(code.source().declaration(field));
    }

    private static String type(Code code, TreePath node) {
        return Code.spelling(code.source().type(node));
    }

    private static Stream<TreePath> operands(Code code) {
        return code.nodes().stream().filter(node -> {
            Tree parent = node.getParentPath().getLeaf();
            boolean isOperand = parent instanceof BinaryTree
                    || parent instanceof UnaryTree
                    || parent instanceof TypeCastTree
                    || parent instanceof CompoundAssignmentTree
                    || parent instanceof ArrayAccessTree
                    || parent instanceof MethodInvocationTree;
            return isOperand
                    && node.getLeaf() instanceof ExpressionTree
                    && !(node.getLeaf() instanceof PrimitiveTypeTree)
                    && code.kind(node).isPrimitive()
                    && code.kind(node) != TypeKind.BOOLEAN
                    && !takesTypeFromCast(code, node)
                    && canMove(code, node);
        });
    }

    /** The access methods of a VarHandle do, and return an Object without their cast. */
    private static boolean takesTypeFromCast(Code code, TreePath node) {
        return node.getLeaf() instanceof MethodInvocationTree
                && node.getParentPath().getLeaf() instanceof TypeCastTree
                && code.source().element(node).getEnclosingElement().toString().startsWith("java.lang.invoke.");
    }

    /** Whether it is read, in a place that needs no constant and may have a statement before it. */
    private static boolean canMove(Code code, TreePath node) {
        if (Code.bare((ExpressionTree) node.getLeaf())
                        .equals(Code.target(node.getParentPath().getLeaf()))
                || Code.enclosing(node, Code::isConstructorCall) != null) {
            return false;
        }
        if (!code.isConstant(node)) {
            return true;
        }
        TreePath user = node.getParentPath();
        while (code.isConstant(user)) {
            user = user.getParentPath();
        }
        return switch (user.getLeaf().getKind()) {
            case RETURN ->
                code.method(user) != null
                        && isWide(code.method(user).getReturnType().getKind());
            case VARIABLE ->
                isWide(code.kind(user)) && !code.named(user).getModifiers().contains(Modifier.FINAL);
            case ASSIGNMENT ->
                isWide(code.kind(user)) && Code.enclosing(user, AnnotationTree.class::isInstance) == null;
            case METHOD_INVOCATION, ARRAY_ACCESS -> true;
            default -> user.getLeaf() instanceof BinaryTree || user.getLeaf() instanceof CompoundAssignmentTree;
        };
    }

    /** A narrower type takes an int only if that is a constant. */
    static boolean isWide(TypeKind kind) {
        return kind == TypeKind.INT || kind == TypeKind.LONG;
    }
}

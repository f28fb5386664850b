package dev.bitlint.rewrite;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import dev.bitlint.fixtures.Batch;
import dev.bitlint.fixtures.Source;
import dev.bitlint.fixtures.Source.Splice;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A file while one edit works on it: questions about its tree, new names, and seeded choices. */
final class Code {
    static final Pattern FRESH_NAME = Pattern.compile("[qQ][a-zA-Z]+");

    private static final Pattern TOKEN = Pattern.compile(
            "//.*|/\\*(?s:.*?)\\*/|\"\"\"(?s:.*?)\"\"\"|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'"
                    + "|\\.?\\d(?:[eEpP][+-]|[\\w.])*|\\p{javaJavaIdentifierPart}+|[-+*%&|^!~<>=?:]+|/=|\\.+|\\S");
    private static final String LETTERS = "cdfghjkqvwz";

    private final Source source;
    private final Random random;
    private int names;

    Code(Source source, Random random) {
        this.source = source;
        this.random = random;
    }

    Source source() {
        return source;
    }

    Random random() {
        return random;
    }

    List<TreePath> nodes() {
        return source.nodes();
    }

    List<TreePath> within(Tree tree) {
        return source.within(start(tree), end(tree));
    }

    /** Comments among them. */
    List<MatchResult> tokens() {
        return TOKEN.matcher(source.text()).results().toList();
    }

    int start(Tree tree) {
        return source.start(tree);
    }

    int end(Tree tree) {
        return source.end(tree);
    }

    String text(Tree tree) {
        return source.text(tree);
    }

    Splice replace(Tree tree, String text) {
        return new Splice(start(tree), end(tree), text);
    }

    static Splice insert(int offset, String text) {
        return new Splice(offset, offset, text);
    }

    /** Adds a member to the class that holds the node. */
    Splice addMember(TreePath node, String text) {
        Tree type = member(node).getParentPath().getLeaf();
        return insert(end(type) - 1, (type.getKind() == Tree.Kind.ENUM ? ";" : "") + "\n    " + text + "\n");
    }

    /** Has no word and no number in it. */
    String freshName() {
        StringBuilder name = new StringBuilder("q");
        for (int rest = ++names; rest > 0; rest /= LETTERS.length()) {
            name.append(LETTERS.charAt(rest % LETTERS.length()));
        }
        return source.text().toLowerCase(Locale.ROOT).contains(name) ? freshName() : name.toString();
    }

    String freshConstantName() {
        return freshName().toUpperCase(Locale.ROOT);
    }

    String freshTypeName() {
        return "Q" + freshName().substring(1);
    }

    List<TreePath> topLevelTypes() {
        return nodes().stream()
                .filter(node -> node.getLeaf() instanceof ClassTree
                        && node.getParentPath().getParentPath() == null)
                .toList();
    }

    /** The member of the nearest class that holds the node, or null. */
    static TreePath member(TreePath node) {
        TreePath parent = node.getParentPath();
        return parent == null ? null : parent.getLeaf() instanceof ClassTree ? node : member(parent);
    }

    /** The nearest node around this one, within its member, that passes the test, or null. */
    static TreePath enclosing(TreePath node, Predicate<Tree> test) {
        TreePath parent = node.getParentPath();
        return parent == null || parent.getLeaf() instanceof ClassTree
                ? null
                : test.test(parent.getLeaf()) ? parent : enclosing(parent, test);
    }

    /** The method that a return at this node would leave, or null. */
    ExecutableElement method(TreePath node) {
        TreePath body = enclosing(node, tree -> tree instanceof MethodTree || tree instanceof LambdaExpressionTree);
        return body != null && body.getLeaf() instanceof MethodTree ? (ExecutableElement) source.element(body) : null;
    }

    boolean isStatic(TreePath node) {
        TreePath member = member(node);
        return member.getLeaf() instanceof BlockTree block
                ? block.isStatic()
                : source.element(member).getModifiers().contains(Modifier.STATIC);
    }

    static TreePath child(TreePath parent, Tree tree) {
        return new TreePath(parent, tree);
    }

    static ExpressionTree bare(ExpressionTree tree) {
        return tree instanceof ParenthesizedTree brackets ? bare(brackets.getExpression()) : tree;
    }

    /** Whether the tree's extent rests on precedence where it is an operand. */
    static boolean isOperation(Tree tree) {
        return tree instanceof BinaryTree
                || tree instanceof UnaryTree
                || tree instanceof TypeCastTree
                || tree instanceof ConditionalExpressionTree;
    }

    static boolean isConstructorCall(Tree tree) {
        return tree instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof IdentifierTree name
                && Set.of("this", "super").contains(name.getName().toString());
    }

    /** What an assignment or an increment stores into, or null. */
    static ExpressionTree target(Tree tree) {
        return switch (tree.getKind()) {
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
                bare(((UnaryTree) tree).getExpression());
            case ASSIGNMENT -> bare(((AssignmentTree) tree).getVariable());
            default -> tree instanceof CompoundAssignmentTree update ? bare(update.getVariable()) : null;
        };
    }

    /** What a name refers to or a variable declares, or null for other nodes. */
    Element named(TreePath node) {
        return switch (node.getLeaf().getKind()) {
            case IDENTIFIER, MEMBER_SELECT, MEMBER_REFERENCE, VARIABLE -> source.element(node);
            default -> null;
        };
    }

    static boolean isLocal(Element element) {
        return element instanceof VariableElement && !element.getKind().isField();
    }

    /** The variables and methods that the tree names or declares. */
    Set<Element> mentions(Tree tree) {
        return within(tree).stream()
                .map(this::named)
                .filter(element -> element instanceof VariableElement || element instanceof ExecutableElement)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    TypeKind kind(TreePath node) {
        TypeMirror type = source.type(node);
        return type == null ? TypeKind.NONE : type.getKind();
    }

    /** As a declaration anywhere in the file can write it, or null. */
    static String spelling(TypeMirror type) {
        if (type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID) {
            return type.getKind().name().toLowerCase(Locale.ROOT);
        }
        if (type instanceof ArrayType array) {
            return spelling(array.getComponentType()) == null ? null : spelling(array.getComponentType()) + "[]";
        }
        boolean isWritable = type.getKind() == TypeKind.DECLARED
                && type instanceof DeclaredType declared
                && !((TypeElement) declared.asElement()).getQualifiedName().isEmpty()
                && declared.getTypeArguments().stream().allMatch(argument -> spelling(argument) != null);
        return isWritable ? Batch.unqualified(type.toString()) : null;
    }

    boolean isConstant(TreePath node) {
        return node.getLeaf() instanceof ExpressionTree
                && within(node.getLeaf()).stream()
                        .filter(part -> part.getLeaf() instanceof ExpressionTree)
                        .allMatch(part -> {
                            Tree tree = part.getLeaf();
                            Element element = named(part);
                            return element instanceof VariableElement variable
                                    ? variable.getConstantValue() != null
                                    : element instanceof TypeElement
                                            || tree instanceof LiteralTree
                                            || tree instanceof ParenthesizedTree
                                            || tree instanceof PrimitiveTypeTree
                                            || isOperation(tree);
                        });
    }
}

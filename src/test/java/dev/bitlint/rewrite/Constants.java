package dev.bitlint.rewrite;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.bitlint.fixtures.Source.Splice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Edits of all the int and long literals of a file at once. */
final class Constants {
    private Constants() {}

    static List<Change> inAnotherRadix(Code code) {
        return Change.everywhere(literals(code.nodes()).stream()
                .map(node -> code.replace(node.getLeaf(), inAnotherRadix(code, node)))
                .toList());
    }

    private static String inAnotherRadix(Code code, TreePath node) {
        long value = ((Number) ((LiteralTree) node.getLeaf()).getValue()).longValue();
        boolean isLong = node.getLeaf().getKind() == Tree.Kind.LONG_LITERAL;
        long bits = isLong ? value : value & 0xFFFFFFFFL;
        String suffix = isLong ? "L" : "";
        String old = code.text(node.getLeaf()).toLowerCase(Locale.ROOT);
        boolean isRare = code.random().nextInt(4) == 0;
        if (isRare && !old.startsWith("0b")) {
            return "0b" + Long.toBinaryString(bits) + suffix;
        }
        if (!old.matches("0[xb\\d_].*")) {
            return "0x" + Long.toHexString(bits).toUpperCase(Locale.ROOT) + suffix;
        }
        return value < 0 && node.getParentPath().getLeaf() instanceof UnaryTree
                ? "(" + value + suffix + ")"
                : value + suffix;
    }

    static List<Change> named(Code code) {
        List<Splice> splices = new ArrayList<>();
        for (TreePath type : code.topLevelTypes()) {
            if (type.getLeaf().getKind() == Tree.Kind.CLASS) {
                StringBuilder fields = new StringBuilder();
                name(code, code.within(type.getLeaf()), "", "private static final", fields, splices);
                splices.add(Code.insert(Surroundings.bodyStart(code.source(), type.getLeaf()), fields.toString()));
            }
        }
        return Change.everywhere(splices);
    }

    /** Private constants move under their own names, and the remaining literals under neutral ones. */
    static List<Change> moved(Code code) {
        String holder = code.freshTypeName();
        StringBuilder fields = new StringBuilder();
        List<Splice> splices = new ArrayList<>();
        Set<Element> moved = new HashSet<>();
        List<TreePath> rest = new ArrayList<>(code.nodes());
        for (TreePath node : code.nodes()) {
            if (node.getLeaf() instanceof VariableTree field && canMove(code, node, moved)) {
                moved.add(code.named(node));
                fields.append("\n    ").append(code.text(field).replaceFirst("private ", ""));
                splices.add(code.replace(field, ""));
                rest.removeAll(code.within(field));
            }
        }
        for (TreePath node : rest) {
            if (moved.contains(code.named(node))) {
                splices.add(code.replace(
                        node.getLeaf(), holder + "." + code.named(node).getSimpleName()));
            }
        }
        name(code, rest, holder + ".", "static final", fields, splices);
        String file = Surroundings.packageLineOf(code) + "final class " + holder + " {" + fields + "\n}\n";
        return List.of(new Change(null, splices, false, Map.of(holder + ".java", file), Map.of()));
    }

    private static boolean canMove(Code code, TreePath node, Set<Element> moved) {
        VariableTree tree = (VariableTree) node.getLeaf();
        return code.named(node) instanceof VariableElement field
                && field.getConstantValue() != null
                && field.getModifiers().containsAll(Set.of(Modifier.PRIVATE, Modifier.STATIC))
                && node.getParentPath()
                        .getLeaf()
                        .equals(code.topLevelTypes().get(0).getLeaf())
                && !code.text(tree).contains(",")
                && code.within(tree.getInitializer()).stream()
                        .filter(part -> part.getLeaf() instanceof IdentifierTree)
                        .map(code::named)
                        .allMatch(used ->
                                moved.contains(used) || String.valueOf(used).startsWith("java.lang."));
    }

    private static void name(
            Code code,
            List<TreePath> nodes,
            String qualifier,
            String modifiers,
            StringBuilder fields,
            List<Splice> splices) {
        Map<String, String> names = new HashMap<>();
        for (TreePath node : literals(nodes)) {
            String name = names.computeIfAbsent(code.text(node.getLeaf()), literal -> {
                String fresh = code.freshConstantName();
                fields.append("\n    %s %s %s = %s;"
                        .formatted(
                                modifiers,
                                node.getLeaf().getKind() == Tree.Kind.LONG_LITERAL ? "long" : "int",
                                fresh,
                                literal));
                return fresh;
            });
            splices.add(code.replace(node.getLeaf(), qualifier + name));
        }
    }

    private static List<TreePath> literals(List<TreePath> nodes) {
        return nodes.stream()
                .filter(node -> node.getLeaf().getKind() == Tree.Kind.INT_LITERAL
                        || node.getLeaf().getKind() == Tree.Kind.LONG_LITERAL)
                .filter(node -> Code.enclosing(node, AnnotationTree.class::isInstance) == null)
                .toList();
    }
}

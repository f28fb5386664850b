package dev.bitlint.rewrite;

import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/** Orders the places of an edit by how much they matter to a verdict. */
final class Focus {
    private static final Set<Tree.Kind> OPERATIONS = Set.of(
            Tree.Kind.LEFT_SHIFT,
            Tree.Kind.RIGHT_SHIFT,
            Tree.Kind.UNSIGNED_RIGHT_SHIFT,
            Tree.Kind.AND,
            Tree.Kind.OR,
            Tree.Kind.XOR,
            Tree.Kind.REMAINDER,
            Tree.Kind.DIVIDE,
            Tree.Kind.TYPE_CAST,
            Tree.Kind.METHOD_INVOCATION,
            Tree.Kind.ARRAY_ACCESS);

    private final Code code;
    private final List<Tree> operations = new ArrayList<>();
    private final Set<Tree> dependencies = new HashSet<>();

    /** The operations are those that are reported or, where none is, those that rules look at. */
    private Focus(Code code, List<Finding> findings) {
        this.code = code;
        for (TreePath node : code.nodes()) {
            Tree tree = node.getLeaf();
            if (findings.isEmpty()
                    ? OPERATIONS.contains(tree.getKind()) || tree instanceof CompoundAssignmentTree
                    : findings.stream().anyMatch(finding -> isReported(tree, finding.region()))) {
                operations.add(tree);
            }
        }
        Set<Element> used = new HashSet<>();
        operations.forEach(operation -> used.addAll(code.mentions(operation)));
        // Definitions, guards and calls of whatever is used, and so on for what those use.
        Map<Tree, Set<Element>> steps = new LinkedHashMap<>();
        code.nodes().stream()
                .map(TreePath::getLeaf)
                .map(Focus::step)
                .filter(Objects::nonNull)
                .forEach(step -> steps.put(step, code.mentions(step)));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Map.Entry<Tree, Set<Element>> step : steps.entrySet()) {
                if (!Collections.disjoint(used, step.getValue()) && dependencies.add(step.getKey())) {
                    used.addAll(step.getValue());
                    grew = true;
                }
            }
        }
        used.stream()
                .filter(ExecutableElement.class::isInstance)
                .map(code.source()::declaration)
                .filter(Objects::nonNull)
                .forEach(dependencies::add);
    }

    /** For each member, places at an operation and places that one depends on, by turns. Other places are dropped. */
    static List<List<Change>> byMember(Code code, List<Finding> findings, List<Change> changes) {
        if (changes.isEmpty() || changes.get(0).place() == null) {
            return List.of(changes);
        }
        Focus focus = new Focus(code, findings);
        Map<Tree, List<Change>> members = new LinkedHashMap<>();
        changes.forEach(
                change -> members.computeIfAbsent(Code.member(change.place()).getLeaf(), member -> new ArrayList<>())
                        .add(change));
        return members.values().stream().map(focus::ordered).toList();
    }

    private List<Change> ordered(List<Change> changes) {
        Collections.shuffle(changes, code.random());
        List<Change> near = new ArrayList<>();
        List<Change> far = new ArrayList<>();
        for (Change change : changes) {
            Tree place = change.place().getLeaf();
            if (operations.stream().anyMatch(operation -> overlap(operation, place))) {
                near.add(change);
            } else if (dependencies.stream().anyMatch(step -> overlap(step, place))) {
                far.add(change);
            }
        }
        List<Change> ordered = new ArrayList<>();
        for (int i = 0; i < Math.max(near.size(), far.size()); i++) {
            near.stream().skip(i).findFirst().ifPresent(ordered::add);
            far.stream().skip(i).findFirst().ifPresent(ordered::add);
        }
        return ordered;
    }

    private boolean isReported(Tree tree, Region region) {
        return tree instanceof ExpressionTree && region.start() <= code.start(tree) && code.end(tree) <= region.end();
    }

    private boolean overlap(Tree a, Tree b) {
        return code.start(a) < code.end(b) && code.start(b) < code.end(a);
    }

    private static Tree step(Tree tree) {
        return switch (tree.getKind()) {
            case VARIABLE,
                    EXPRESSION_STATEMENT,
                    RETURN,
                    ASSERT,
                    IF,
                    FOR_LOOP,
                    WHILE_LOOP,
                    DO_WHILE_LOOP,
                    ENHANCED_FOR_LOOP,
                    SWITCH -> tree;
            default -> null;
        };
    }
}

package dev.bitlint.api.validation;

import dev.bitlint.api.edit.Changes;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a fix replaces, and makes sure that all else keeps its shape, its types and its bindings. */
final class TreeDiff {
    private final Changes changes;
    private final boolean isRepair;
    private final List<Replacement> replacements = new ArrayList<>();

    private TreeDiff(Changes changes, boolean isRepair) {
        this.changes = changes;
        this.isRepair = isRepair;
    }

    /** Empty if the trees also differ where the fix did not mean them to. */
    static Optional<List<Replacement>> between(Routine before, Routine after, Changes changes, boolean isRepair) {
        TreeDiff diff = new TreeDiff(changes, isRepair);
        return diff.matches(before.body(), after.body()) ? Optional.of(diff.replacements) : Optional.empty();
    }

    private boolean matches(Node before, Node after) {
        if (before instanceof Expr old && after instanceof Expr edited) {
            return (old.type().stableName().equals(edited.type().stableName()) || mayChangeType(old, edited.type()))
                    && matchesAsWritten(old.written(), edited.written());
        }
        return matchesAsWritten(before, after);
    }

    /** Only where that cannot reach a variable, an overload, a box or a string. A repair may also widen arithmetic. */
    private boolean mayChangeType(Expr old, Type type) {
        Node user = old.parent();
        if (user instanceof Expr.Cast cast) {
            return cast.type().isNumeric() && old.type().isNumeric() && type.isNumeric();
        } else if (!old.type().isIntegral() || !type.isIntegral()) {
            return false;
        } else if (user instanceof Expr.Binary operation
                && (operation.operator().isComparison()
                        || (operation.operator().isShift() && operation.right().is(old)))) {
            return true;
        }
        return isRepair
                && type.bits() > old.type().bits()
                && (user instanceof Expr.Binary || user instanceof Expr.Unary || user instanceof Expr.Conditional);
    }

    private boolean matchesAsWritten(Node before, Node after) {
        if (isReplacedWhole(before)) {
            return replacements.add(new Replacement(List.of(before), List.of(after)));
        }
        List<? extends Node> oldParts = before.children();
        List<? extends Node> newParts = after.children();
        if (Fingerprints.ofTop(before).equals(Fingerprints.ofTop(after))) {
            if (before instanceof Stmt.Block || before instanceof Stmt.Case) {
                return matchesSequence(oldParts, newParts);
            } else if (oldParts.size() == newParts.size()) {
                return matchesPairwise(oldParts, newParts);
            }
        }
        return isMeantToDiffer(before)
                && !isOtherOverload(before, after)
                && replacements.add(new Replacement(List.of(before), List.of(after)));
    }

    private static boolean isOtherOverload(Node before, Node after) {
        return before instanceof Expr.Call old
                && after instanceof Expr.Call edited
                && old.name().equals(edited.name())
                && old.method().owner().equals(edited.method().owner());
    }

    private boolean isReplacedWhole(Node node) {
        return changes.covers(node.site().start(), node.site().end());
    }

    /** Brackets that a repair adds regroup the operators around them. Any other edit inside a part must stay inside it. */
    private boolean isMeantToDiffer(Node node) {
        return changes.touching(node.site().outerStart(), node.site().outerEnd()).stream()
                .anyMatch(span -> isRepair
                        || node.children().stream()
                                .map(Node::site)
                                .noneMatch(part -> span.isInside(part.outerStart(), part.outerEnd())));
    }

    private boolean matchesPairwise(List<? extends Node> before, List<? extends Node> after) {
        for (int at = 0; at < before.size(); at++) {
            if (!matches(before.get(at), after.get(at))) {
                return false;
            }
        }
        return true;
    }

    /** Untouched statements are found again by their offsets. What lies between two of them is compared as one. */
    private boolean matchesSequence(List<? extends Node> before, List<? extends Node> after) {
        int oldFrom = 0;
        int newFrom = 0;
        for (int at = 0; at < before.size(); at++) {
            Site site = before.get(at).site();
            if (!changes.touching(site.outerStart(), site.outerEnd()).isEmpty()) {
                continue;
            }
            int twin = newFrom;
            while (twin < after.size() && after.get(twin).site().end() != changes.moved(site.end())) {
                twin++;
            }
            if (twin == after.size()
                    || !matchesRun(before.subList(oldFrom, at), after.subList(newFrom, twin))
                    || !matches(before.get(at), after.get(twin))) {
                return false;
            }
            oldFrom = at + 1;
            newFrom = twin + 1;
        }
        return matchesRun(before.subList(oldFrom, before.size()), after.subList(newFrom, after.size()));
    }

    private boolean matchesRun(List<? extends Node> before, List<? extends Node> after) {
        boolean correspond = before.size() == after.size()
                && IntStream.range(0, before.size())
                        .allMatch(at -> before.get(at) instanceof Expr
                                || (before.get(at).getClass() == after.get(at).getClass()
                                        && !isReplacedWhole(before.get(at))));
        return correspond ? matchesPairwise(before, after) : replacements.add(new Replacement(before, after));
    }
}

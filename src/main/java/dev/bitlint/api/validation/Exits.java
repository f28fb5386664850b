package dev.bitlint.api.validation;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The ways in which some code can be left, other than by an exception. */
final class Exits {
    private Exits() {}

    static boolean areSame(Replacement replacement) {
        return completes(replacement.before()) == completes(replacement.after())
                && jumps(replacement.before()).equals(jumps(replacement.after()));
    }

    private static Set<Object> jumps(List<? extends Node> code) {
        Set<Object> kinds = new HashSet<>();
        code.forEach(top -> jumpsOutOf(top).forEach(jump -> kinds.add(Fingerprints.ofTop(jump))));
        return kinds;
    }

    static List<Stmt> jumpsOutOf(Node top) {
        return top.all(Stmt.class).stream()
                .filter(statement -> isJump(statement) && leaves(statement, top))
                .toList();
    }

    private static boolean isJump(Node node) {
        return node instanceof Stmt.Return
                || node instanceof Stmt.Break
                || node instanceof Stmt.Continue
                || node instanceof Stmt.Yield;
    }

    private static boolean leaves(Stmt jump, Node top) {
        Node above = jump;
        while (!above.is(top)) {
            above = Objects.requireNonNull(above.parent());
            if (isTarget(above, jump)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isTarget(Node node, Stmt jump) {
        String label = node instanceof Stmt.Labeled labeled ? labeled.label() : "";
        if (jump instanceof Stmt.Break exit) {
            return exit.label() == null ? node.isLoop() || node instanceof Stmt.Switch : label.equals(exit.label());
        } else if (jump instanceof Stmt.Continue next) {
            return next.label() == null ? node.isLoop() : label.equals(next.label());
        }
        return jump instanceof Stmt.Yield ? node instanceof Expr.Switch : node instanceof Expr.Closure;
    }

    /** Whether a run can go on to what follows. In doubt, it can. */
    static boolean completes(List<? extends Node> code) {
        return code.stream().allMatch(Exits::completes);
    }

    private static boolean completes(Node node) {
        if (node instanceof Stmt.Block block) {
            return completes(block.statements());
        } else if (node instanceof Stmt.If branch) {
            return branch.otherwise() == null || completes(branch.then()) || completes(branch.otherwise());
        } else if (node instanceof Stmt.Loop loop) {
            boolean isEndless = loop.condition() == null
                    || (loop.condition() instanceof Expr.Literal always && Objects.equals(always.value(), true));
            return !isEndless || !loop.all(Stmt.Break.class).isEmpty();
        } else if (node instanceof Stmt.Switch choice) {
            return choice.cases().stream().noneMatch(Stmt.Case::isDefault)
                    || !choice.all(Stmt.Break.class).isEmpty()
                    || choice.cases().stream().anyMatch(branch -> branch.isArrow() && completes(branch.body()))
                    || completes(choice.cases().get(choice.cases().size() - 1).body());
        }
        return !isJump(node) && !(node instanceof Stmt.Throw);
    }
}

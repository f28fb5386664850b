package dev.bitlint.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt extends Node {
    @Override
    default List<? extends Node> children() {
        return List.of();
    }

    /** Also an empty statement, and a synchronized one with its lock as the first statement. */
    record Block(Site site, List<Stmt> statements, boolean isSynchronized) implements Stmt {
        @Override
        public List<Stmt> children() {
            return statements;
        }
    }

    /** One variable. Those declared together have the same start; each ends at its own comma or semicolon. */
    record Declare(Site site, Local local, @Nullable Expr initializer) implements Stmt {
        @Override
        public List<Node> children() {
            return Children.of(initializer);
        }
    }

    record Evaluate(Site site, Expr expression) implements Stmt {
        @Override
        public List<Expr> children() {
            return List.of(expression);
        }
    }

    record If(
            Site site, Expr condition, Stmt then, @Nullable Stmt otherwise) implements Stmt {
        @Override
        public List<Node> children() {
            return Children.of(condition, then, otherwise);
        }
    }

    /** A {@code for}, {@code while} or {@code do} loop; only the last has no {@code testsFirst}. */
    record Loop(
            Site site, List<Stmt> setup, @Nullable Expr condition, Stmt body, List<Stmt> updates, boolean testsFirst)
            implements Stmt {
        @Override
        public List<Node> children() {
            return testsFirst ? Children.of(setup, condition, body, updates) : Children.of(body, condition);
        }
    }

    record ForEach(Site site, Local local, Expr source, Stmt body) implements Stmt {
        @Override
        public List<Node> children() {
            return List.of(source, body);
        }
    }

    record Switch(Site site, Expr selector, List<Case> cases) implements Stmt {
        @Override
        public List<Node> children() {
            return Children.of(selector, cases);
        }
    }

    /** It falls through to the next unless {@code isArrow}. In a switch expression, an arrow's value is yielded. */
    record Case(
            Site site,
            List<Expr> labels,
            boolean isDefault,
            @Nullable Expr guard,
            List<Stmt> body,
            boolean isArrow) implements Stmt {
        @Override
        public List<Node> children() {
            return Children.of(labels, guard, body);
        }
    }

    /** Resources are declared at the start of {@code body}. */
    record Try(
            Site site,
            Stmt body,
            List<Stmt> handlers,
            @Nullable Stmt finalizer) implements Stmt {
        @Override
        public List<Node> children() {
            return Children.of(body, handlers, finalizer);
        }
    }

    record Labeled(Site site, String label, Stmt body) implements Stmt {
        @Override
        public List<Stmt> children() {
            return List.of(body);
        }
    }

    record Break(Site site, @Nullable String label) implements Stmt {}

    record Continue(Site site, @Nullable String label) implements Stmt {}

    record Return(Site site, @Nullable Expr value) implements Stmt {
        @Override
        public List<Node> children() {
            return Children.of(value);
        }
    }

    record Yield(Site site, Expr value) implements Stmt {
        @Override
        public List<Expr> children() {
            return List.of(value);
        }
    }

    record Throw(Site site, Expr exception) implements Stmt {
        @Override
        public List<Expr> children() {
            return List.of(exception);
        }
    }

    record Assert(Site site, Expr condition, @Nullable Expr message) implements Stmt {
        @Override
        public List<Node> children() {
            return Children.of(condition, message);
        }
    }
}

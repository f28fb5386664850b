package dev.bitlint.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public abstract sealed class Stmt extends Node {
    private Stmt(Site site) {
        super(site);
    }

    /** Also an empty statement, and a synchronized one with its lock as the first statement. */
    public static final class Block extends Stmt {
        private final List<Stmt> statements;
        private final boolean isSynchronized;

        public Block(Site site, List<Stmt> statements, boolean isSynchronized) {
            super(site);
            this.statements = statements;
            this.isSynchronized = isSynchronized;
        }

        public List<Stmt> statements() {
            return statements;
        }

        public boolean isSynchronized() {
            return isSynchronized;
        }

        @Override
        List<Stmt> parts() {
            return statements;
        }
    }

    /** One variable. Those declared together have the same start; each ends at its own comma or semicolon. */
    public static final class Declare extends Stmt {
        private final Local local;
        private final @Nullable Expr initializer;

        public Declare(Site site, Local local, @Nullable Expr initializer) {
            super(site);
            this.local = local;
            this.initializer = initializer;
        }

        public Local local() {
            return local;
        }

        public @Nullable Expr initializer() {
            return initializer;
        }

        @Override
        List<Node> parts() {
            return Children.of(initializer);
        }
    }

    public static final class Evaluate extends Stmt {
        private final Expr expression;

        public Evaluate(Site site, Expr expression) {
            super(site);
            this.expression = expression;
        }

        public Expr expression() {
            return expression;
        }

        @Override
        List<Expr> parts() {
            return List.of(expression);
        }
    }

    public static final class If extends Stmt {
        private final Expr condition;
        private final Stmt then;
        private final @Nullable Stmt otherwise;

        public If(Site site, Expr condition, Stmt then, @Nullable Stmt otherwise) {
            super(site);
            this.condition = condition;
            this.then = then;
            this.otherwise = otherwise;
        }

        public Expr condition() {
            return condition;
        }

        public Stmt then() {
            return then;
        }

        public @Nullable Stmt otherwise() {
            return otherwise;
        }

        @Override
        List<Node> parts() {
            return Children.of(condition, then, otherwise);
        }
    }

    /** A {@code for}, {@code while} or {@code do} loop; only the last has no {@code testsFirst}. */
    public static final class Loop extends Stmt {
        private final List<Stmt> setup;
        private final @Nullable Expr condition;
        private final Stmt body;
        private final List<Stmt> updates;
        private final boolean testsFirst;

        public Loop(
                Site site,
                List<Stmt> setup,
                @Nullable Expr condition,
                Stmt body,
                List<Stmt> updates,
                boolean testsFirst) {
            super(site);
            this.setup = setup;
            this.condition = condition;
            this.body = body;
            this.updates = updates;
            this.testsFirst = testsFirst;
        }

        public List<Stmt> setup() {
            return setup;
        }

        public @Nullable Expr condition() {
            return condition;
        }

        public Stmt body() {
            return body;
        }

        public List<Stmt> updates() {
            return updates;
        }

        public boolean testsFirst() {
            return testsFirst;
        }

        @Override
        List<Node> parts() {
            return testsFirst ? Children.of(setup, condition, body, updates) : Children.of(body, condition);
        }
    }

    public static final class ForEach extends Stmt {
        private final Local local;
        private final Expr source;
        private final Stmt body;

        public ForEach(Site site, Local local, Expr source, Stmt body) {
            super(site);
            this.local = local;
            this.source = source;
            this.body = body;
        }

        public Local local() {
            return local;
        }

        public Expr source() {
            return source;
        }

        public Stmt body() {
            return body;
        }

        @Override
        List<Node> parts() {
            return List.of(source, body);
        }
    }

    public static final class Switch extends Stmt {
        private final Expr selector;
        private final List<Case> cases;

        public Switch(Site site, Expr selector, List<Case> cases) {
            super(site);
            this.selector = selector;
            this.cases = cases;
        }

        public Expr selector() {
            return selector;
        }

        public List<Case> cases() {
            return cases;
        }

        @Override
        List<Node> parts() {
            return Children.of(selector, cases);
        }
    }

    /** It falls through to the next unless {@code isArrow}. In a switch expression, an arrow's value is yielded. */
    public static final class Case extends Stmt {
        private final List<Expr> labels;
        private final boolean isDefault;
        private final @Nullable Expr guard;
        private final List<Stmt> body;
        private final boolean isArrow;

        public Case(
                Site site,
                List<Expr> labels,
                boolean isDefault,
                @Nullable Expr guard,
                List<Stmt> body,
                boolean isArrow) {
            super(site);
            this.labels = labels;
            this.isDefault = isDefault;
            this.guard = guard;
            this.body = body;
            this.isArrow = isArrow;
        }

        public List<Expr> labels() {
            return labels;
        }

        public boolean isDefault() {
            return isDefault;
        }

        public @Nullable Expr guard() {
            return guard;
        }

        public List<Stmt> body() {
            return body;
        }

        public boolean isArrow() {
            return isArrow;
        }

        @Override
        List<Node> parts() {
            return Children.of(labels, guard, body);
        }
    }

    /** Resources are declared at the start of {@code body}. */
    public static final class Try extends Stmt {
        private final Stmt body;
        private final List<Stmt> handlers;
        private final @Nullable Stmt finalizer;

        public Try(Site site, Stmt body, List<Stmt> handlers, @Nullable Stmt finalizer) {
            super(site);
            this.body = body;
            this.handlers = handlers;
            this.finalizer = finalizer;
        }

        public Stmt body() {
            return body;
        }

        public List<Stmt> handlers() {
            return handlers;
        }

        public @Nullable Stmt finalizer() {
            return finalizer;
        }

        @Override
        List<Node> parts() {
            return Children.of(body, handlers, finalizer);
        }
    }

    public static final class Labeled extends Stmt {
        private final String label;
        private final Stmt body;

        public Labeled(Site site, String label, Stmt body) {
            super(site);
            this.label = label;
            this.body = body;
        }

        public String label() {
            return label;
        }

        public Stmt body() {
            return body;
        }

        @Override
        List<Stmt> parts() {
            return List.of(body);
        }
    }

    public static final class Break extends Stmt {
        private final @Nullable String label;

        public Break(Site site, @Nullable String label) {
            super(site);
            this.label = label;
        }

        public @Nullable String label() {
            return label;
        }
    }

    public static final class Continue extends Stmt {
        private final @Nullable String label;

        public Continue(Site site, @Nullable String label) {
            super(site);
            this.label = label;
        }

        public @Nullable String label() {
            return label;
        }
    }

    public static final class Return extends Stmt {
        private final @Nullable Expr value;

        public Return(Site site, @Nullable Expr value) {
            super(site);
            this.value = value;
        }

        public @Nullable Expr value() {
            return value;
        }

        @Override
        List<Node> parts() {
            return Children.of(value);
        }
    }

    public static final class Yield extends Stmt {
        private final Expr value;

        public Yield(Site site, Expr value) {
            super(site);
            this.value = value;
        }

        public Expr value() {
            return value;
        }

        @Override
        List<Expr> parts() {
            return List.of(value);
        }
    }

    public static final class Throw extends Stmt {
        private final Expr exception;

        public Throw(Site site, Expr exception) {
            super(site);
            this.exception = exception;
        }

        public Expr exception() {
            return exception;
        }

        @Override
        List<Expr> parts() {
            return List.of(exception);
        }
    }

    public static final class Assert extends Stmt {
        private final Expr condition;
        private final @Nullable Expr message;

        public Assert(Site site, Expr condition, @Nullable Expr message) {
            super(site);
            this.condition = condition;
            this.message = message;
        }

        public Expr condition() {
            return condition;
        }

        public @Nullable Expr message() {
            return message;
        }

        @Override
        List<Node> parts() {
            return Children.of(condition, message);
        }
    }
}

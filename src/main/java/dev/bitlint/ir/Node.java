package dev.bitlint.ir;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;

/**
 * An expression or a statement, equal only to itself. Nodes are classes, since the JVM's first compiler makes slow work
 * of the calls and type tests that records would need through an interface.
 */
public abstract sealed class Node permits Expr, Stmt {
    private final Site site;
    private @Nullable List<? extends Node> children;

    Node(Site site) {
        this.site = site;
    }

    public final Site site() {
        return site;
    }

    /** In the order in which they run. */
    public List<? extends Node> children() {
        if (children == null) {
            children = parts();
        }
        return children;
    }

    List<? extends Node> parts() {
        return List.of();
    }

    @Override
    public final int hashCode() {
        return site.hashCode();
    }

    /**
     * What it was lowered from. A cast has the element of its operand, as Spoon hangs casts on that; the parts of
     * {@code x op= y} and {@code x++} have that of the whole. {@link Routine#nodeOf} leads back.
     */
    public final CtElement element() {
        return site().element();
    }

    public final boolean is(@Nullable Node other) {
        return equals(other);
    }

    /** Null for a routine's body. */
    public final @Nullable Node parent() {
        return site().parent();
    }

    /** A loop of any form, for-each included. */
    public final boolean isLoop() {
        return this instanceof Stmt.Loop || this instanceof Stmt.ForEach;
    }

    public final Routine routine() {
        return site().routine();
    }

    /** This node and all below it, parents first. */
    public final List<Node> subtree() {
        return routine().nodes().subList(site().index(), site().lastIndex() + 1);
    }

    /** How many nodes its subtree has. */
    public final int size() {
        return site.lastIndex() - site.index() + 1;
    }

    /** One past the position of its subtree's last node. */
    public final int endIndex() {
        return site().lastIndex() + 1;
    }

    public final <T extends Node> List<T> all(Class<T> kind) {
        return site.routine().all(kind, site.index(), site.lastIndex());
    }

    public final boolean contains(Node other) {
        Site outer = site();
        Site inner = other.site();
        return outer.routine().equals(inner.routine())
                && outer.index() <= inner.index()
                && inner.index() <= outer.lastIndex();
    }

    /** Whether it begins earlier in {@link Routine#nodes()}: in running order, which is not always that of the text. */
    public final boolean isBefore(Node other) {
        return site().index() < other.site().index();
    }

    public final <T extends Node> Optional<T> enclosing(Class<T> kind) {
        for (Node above = parent(); above != null; above = above.parent()) {
            if (kind.isInstance(above)) {
                return Optional.of(kind.cast(above));
            }
        }
        return Optional.empty();
    }

    /** The innermost loop of any form that holds it, even in its setup. {@link Nesting#loopAround} leaves that out. */
    public final Optional<Stmt> enclosingLoop() {
        Node above = parent();
        while (above != null && !above.isLoop()) {
            above = above.parent();
        }
        return Optional.ofNullable((Stmt) above);
    }

    public final boolean isInClosure() {
        return enclosing(Expr.Closure.class).isPresent();
    }

    /** The source text, without brackets around it. */
    public final String text() {
        return site().text();
    }

    public final int line() {
        return routine().unit().lineOf(site().start());
    }
}

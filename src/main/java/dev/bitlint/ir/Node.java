package dev.bitlint.ir;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;

/** An expression or a statement. Nodes are records, so compare them with {@link #is} and key maps on their sites. */
public sealed interface Node permits Expr, Stmt {
    Site site();

    /** In the order in which they run. */
    List<? extends Node> children();

    /**
     * What it was lowered from. A cast has the element of its operand, as Spoon hangs casts on that; the parts of
     * {@code x op= y} and {@code x++} have that of the whole. {@link Routine#nodeOf} leads back.
     */
    default CtElement element() {
        return site().element();
    }

    default boolean is(@Nullable Node other) {
        return other != null && site().equals(other.site());
    }

    /** Null for a routine's body. */
    default @Nullable Node parent() {
        return site().parent();
    }

    /** A loop of any form, for-each included. */
    default boolean isLoop() {
        return this instanceof Stmt.Loop || this instanceof Stmt.ForEach;
    }

    default Routine routine() {
        return site().routine();
    }

    /** This node and all below it, parents first. */
    default List<Node> subtree() {
        return routine().nodes().subList(site().index(), site().lastIndex() + 1);
    }

    /** How many nodes its subtree has. */
    default int size() {
        Site site = site();
        return site.lastIndex() - site.index() + 1;
    }

    /** One past the position of its subtree's last node. */
    default int endIndex() {
        return site().lastIndex() + 1;
    }

    default <T extends Node> List<T> all(Class<T> kind) {
        Site site = site();
        return site.routine().all(kind, site.index(), site.lastIndex());
    }

    default boolean contains(Node other) {
        Site outer = site();
        Site inner = other.site();
        return outer.routine().equals(inner.routine())
                && outer.index() <= inner.index()
                && inner.index() <= outer.lastIndex();
    }

    /** Whether it begins earlier in {@link Routine#nodes()}: in running order, which is not always that of the text. */
    default boolean isBefore(Node other) {
        return site().index() < other.site().index();
    }

    default <T extends Node> Optional<T> enclosing(Class<T> kind) {
        for (Node above = parent(); above != null; above = above.parent()) {
            if (kind.isInstance(above)) {
                return Optional.of(kind.cast(above));
            }
        }
        return Optional.empty();
    }

    /** The innermost loop of any form that holds it, even in its setup. {@link Nesting#loopAround} leaves that out. */
    default Optional<Stmt> enclosingLoop() {
        Node above = parent();
        while (above != null && !above.isLoop()) {
            above = above.parent();
        }
        return Optional.ofNullable((Stmt) above);
    }

    default boolean isInClosure() {
        return enclosing(Expr.Closure.class).isPresent();
    }

    /** The source text, without brackets around it. */
    default String text() {
        return routine().unit().text().substring(site().start(), site().end());
    }

    default int line() {
        return routine().unit().lineOf(site().start());
    }
}

package dev.bitlint.hover;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The integer that a reader means by pointing at some code.
 *
 * @param start with {@code end}, the text that was pointed at
 * @param isStored whether that text is a store, and {@code value} what it leaves in its variable
 */
record Subject(String name, Expr value, int start, int end, boolean isStored) {
    static Optional<Subject> at(Routine routine, int offset) {
        return Optional.ofNullable(innermost(routine, offset))
                .flatMap(node -> of(node, offset))
                .filter(subject -> subject.value.type().isIntegral());
    }

    private static Optional<Subject> of(Node node, int offset) {
        if (node instanceof Stmt.Declare declare) {
            String name = declare.local().name();
            int start = declare.local().declaredAt();
            return Optional.ofNullable(declare.initializer())
                    .filter(unused -> start <= offset && offset < start + name.length())
                    .map(value -> new Subject("`" + name + "`", value, start, start + name.length(), true));
        }
        if (!(node instanceof Expr expression)) {
            return Optional.empty();
        }
        if (expression.parent() instanceof Expr.ArrayAccess element
                && element.array().is(expression)) {
            return of(element, offset);
        }
        Site site = expression.site();
        if (expression instanceof Expr.Assign store) {
            String name = quote(store.target()) + " after " + quote(store);
            return Optional.of(new Subject(name, store.value(), site.start(), site.end(), true));
        }
        Optional<Expr.Assign> store = Assignments.to(expression).filter(unused -> !Assignments.isRead(expression));
        return Optional.of(new Subject(
                quote(expression),
                store.map(Expr.Assign::value).orElse(expression),
                site.start(),
                site.end(),
                store.isPresent()));
    }

    /** Of nodes with the same text the outermost counts, which for {@code x op= y} is the store. */
    private static @Nullable Node innermost(Routine routine, int offset) {
        Node found = null;
        for (Node node : routine.nodes()) {
            if (node.site().outerStart() <= offset
                    && offset < node.site().outerEnd()
                    && isWritten(node)
                    && (found == null || isNarrower(node, found))) {
                found = node;
            }
        }
        return found;
    }

    private static boolean isNarrower(Node node, Node other) {
        int difference = length(node) - length(other);
        return difference < 0 || (difference == 0 && other instanceof Stmt && node instanceof Expr);
    }

    private static int length(Node node) {
        return node.site().outerEnd() - node.site().outerStart();
    }

    /** The tree also has the conversions that Java adds, and the 1 of an increment. */
    private static boolean isWritten(Node node) {
        return node instanceof Expr.Cast cast
                ? cast.explicit()
                : !(node instanceof Expr.Literal
                        && (node.text().equals("++") || node.text().equals("--")));
    }

    /** The conversion to a wider type that Java adds to it here. */
    Optional<Expr.Cast> widening() {
        return !isStored && value.parent() instanceof Expr.Cast cast && !cast.explicit() && cast.widens()
                ? Optional.of(cast)
                : Optional.empty();
    }
}

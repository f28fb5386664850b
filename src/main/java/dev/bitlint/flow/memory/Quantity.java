package dev.bitlint.flow.memory;

import dev.bitlint.ir.Node;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A quantity of which a {@link Linear} knows no more. Equal quantities are one object. */
public final class Quantity {
    public enum Kind {
        /** How many rounds of a loop went before this one. */
        ROUND,
        /** How many rounds a loop has run when it ends. */
        ROUNDS_RUN,
        /** Its one part, divided by {@link #divisor} and rounded down. */
        QUOTIENT,
        /** The length of the array that is its one part. */
        LENGTH,
        /** The smaller of its two parts. */
        MINIMUM,
        /** Too far away or too large to be worked out, so that its code need not give its value. */
        UNFOLLOWED,
        OTHER
    }

    private final Kind kind;
    private final Node node;
    private final List<Linear> parts;
    private final long divisor;
    private final Set<Site> changingIn = new HashSet<>();

    Quantity(Kind kind, Node node, List<Linear> parts, long divisor, @Nullable Stmt changingLoop) {
        this.kind = kind;
        this.node = node;
        this.parts = parts;
        this.divisor = divisor;
        parts.forEach(part -> part.quantities().forEach(quantity -> changingIn.addAll(quantity.changingIn)));
        if (changingLoop != null) {
            changingIn.add(changingLoop.site());
        }
    }

    Kind kind() {
        return kind;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** Code that computes it, or the loop whose rounds it counts. */
    public Node node() {
        return node;
    }

    List<Linear> parts() {
        return parts;
    }

    long divisor() {
        return divisor;
    }

    boolean changesIn(Stmt loop) {
        return changingIn.contains(loop.site());
    }
}

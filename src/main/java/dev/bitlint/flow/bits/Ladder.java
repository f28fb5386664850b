package dev.bitlint.flow.bits;

import dev.bitlint.ir.Node;
import java.util.List;

/**
 * Fields that are put into one word or taken out of one, in the order in which they are written.
 *
 * @param first the expression or statement that it starts with
 */
public record Ladder(List<Rung> rungs, boolean inserts, Node first, Node last) {
    public enum Flaw {
        /** The distance is no step of the ladder. */
        OFF,
        /** Another rung has the distance. */
        REPEATED,
        /** As {@link #REPEATED}, in an order that does not tell which of the two is wrong. */
        DOUBLED,
        /** The step before this rung is left out. */
        MISSING,
        /** The distances are right, and the element or the variable is out of line. */
        SOURCE
    }

    /** {@code expected} is the distance that belongs there, where a distance is at fault. */
    public record Break(Flaw flaw, Rung rung, long expected) {}

    /** Whether all fields come from, or go to, one array or one method. */
    public boolean hasOnePlace() {
        return rungs.stream().allMatch(rungs.get(0)::sharesPlaceWith);
    }
}

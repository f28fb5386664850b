package dev.bitlint.analysis.graph;

import java.util.List;

/**
 * One step along the copies of a value, back or forward.
 *
 * @param isOpen whether there is more than these copies: the value also comes from, or goes to, something that is no
 *     mere copy or is out of reach
 */
public record Step(List<Term> copies, boolean isOpen) {
    static final Step OPEN = new Step(List.of(), true);

    static Step to(Term copy) {
        return new Step(List.of(copy), false);
    }

    /** Whether it leads to no copy at all. */
    boolean isEnd() {
        return isOpen && copies.isEmpty();
    }
}

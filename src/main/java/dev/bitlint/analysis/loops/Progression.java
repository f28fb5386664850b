package dev.bitlint.analysis.loops;

/** A value that is {@code start + stride * round} in each round of a loop. With no stride it is invariant. */
public record Progression(Loop loop, Linear start, long stride) {
    @Override
    public String toString() {
        return start + " by " + stride;
    }
}

package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Routine;

/** How hard one evaluation tries, and how much of its budget is left. Once that is spent, answers get coarser. */
final class Effort {
    enum Mode {
        /** Stays within the routine and unrolls no loop. */
        LOCAL,
        /** Follows what the question depends on, and unrolls short loops. */
        DEEP,
        /** Follows everything, step by step for as long as the path is certain. */
        EXACT
    }

    private static final int STEPS = 30_000;
    private static final int STEPS_A_NODE = 30;
    private static final int EXACT_STEPS = 200_000;

    private final Mode mode;
    private final long budget;
    private long steps;
    private boolean sawEveryLoopEnd = true;

    Effort(Mode mode, Routine routine) {
        this.mode = mode;
        this.budget = (mode == Mode.EXACT ? EXACT_STEPS : STEPS)
                + (long) STEPS_A_NODE * routine.nodes().size();
    }

    boolean isExact() {
        return mode == Mode.EXACT;
    }

    boolean isLocal() {
        return mode == Mode.LOCAL;
    }

    void step() {
        steps++;
    }

    void stopCountingRounds() {
        sawEveryLoopEnd = false;
    }

    boolean sawEveryLoopEnd() {
        return sawEveryLoopEnd;
    }

    boolean isSpent() {
        return steps > budget;
    }

    boolean mayUnroll() {
        return mode != Mode.LOCAL && steps < budget / 2;
    }

    boolean mayCall(Routine callee, int depth) {
        return !isSpent()
                && (isExact() ? depth < 72 : depth < 4 && callee.nodes().size() < 500);
    }
}

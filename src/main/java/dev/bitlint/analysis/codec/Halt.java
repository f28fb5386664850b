package dev.bitlint.analysis.codec;

/** Ends a run early. */
final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether the code itself fails, and it is not just beyond the interpreter. */
    final boolean isFailure;

    private Halt(boolean isFailure) {
        super(null, null, false, false);
        this.isFailure = isFailure;
    }

    static Halt failure() {
        return new Halt(true);
    }

    static Halt unknown() {
        return new Halt(false);
    }
}

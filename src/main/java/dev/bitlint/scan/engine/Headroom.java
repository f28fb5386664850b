package dev.bitlint.scan.engine;

import dev.bitlint.source.sieve.Outline;

/** Gives up on a file that all but fills the heap. The JVM would first collect garbage for minutes, a little each time. */
final class Headroom {
    /** A file with fewer chars than one for so many bytes of the heap cannot be what fills it. */
    private static final int BYTES_PER_CHAR = 500;

    private static final double NEARLY_FULL = 0.9;
    private static final double MOST_LIVE = 0.75;

    // Rather less than the compiler was measured to keep, so that no file that would fit is refused.
    private static final long BASE_BYTES = 15L << 20;
    private static final int KEPT_PER_METHOD = 900;
    private static final int KEPT_PER_OTHER_MEMBER = 200;
    private static final int KEPT_PER_CHAR = 3;

    private Headroom() {}

    /** Refuses a file whose declarations alone will not fit. */
    static void require(Outline file) {
        if (!isLarge(file)) {
            return;
        }
        long bytes = BASE_BYTES + (long) file.length() * KEPT_PER_CHAR;
        for (Outline.Stretch member : file.stretches()) {
            bytes += member.declared().isEmpty() ? KEPT_PER_OTHER_MEMBER : KEPT_PER_METHOD;
        }
        if (bytes > Runtime.getRuntime().maxMemory() * MOST_LIVE) {
            throw new OutOfMemoryError("the file's declarations would fill the heap");
        }
    }

    private static boolean isLarge(Outline file) {
        return file.length() > Runtime.getRuntime().maxMemory() / BYTES_PER_CHAR;
    }

    static boolean isShortFor(Outline file) {
        return isLarge(file) && shareInUse() > NEARLY_FULL;
    }

    /** For a caller that has let go of all that it can. */
    static void regain() {
        System.gc();
        if (shareInUse() > MOST_LIVE) {
            throw new OutOfMemoryError("the file fills the heap");
        }
    }

    private static double shareInUse() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }
}

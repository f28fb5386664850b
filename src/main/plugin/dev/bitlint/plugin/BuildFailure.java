package dev.bitlint.plugin;

/** The scan ran, and what it found must fail the build. The details are in the log. */
public final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    BuildFailure(String message) {
        super(message);
    }

    /** Names the command with which this build tool's user accepts findings. */
    public static BuildFailure violations(int count, String baselineCommand) {
        return new BuildFailure("bitlint found " + count + (count == 1 ? " violation" : " violations")
                + ", listed above. Fix or suppress each, or accept them with `" + baselineCommand + "`.");
    }
}

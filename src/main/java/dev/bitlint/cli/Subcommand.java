package dev.bitlint.cli;

/** One of the words that may follow {@code bitlint}. */
interface Subcommand {
    /** Returns the exit code. */
    int run(Shell shell);
}

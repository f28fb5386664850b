package dev.bitlint.scan.gate;

import dev.bitlint.source.sieve.Outline;

/** What a member's tokens show. Its names are tested only if its constructs do not settle the question. */
final class Clues {
    private final Outline.Stretch stretch;
    private final NameTests tests;
    private long asked;
    private long met;

    Clues(Outline.Stretch stretch, NameTests tests) {
        this.stretch = stretch;
        this.tests = tests;
    }

    long constructs() {
        return stretch.constructs();
    }

    /** Takes bits of the {@link NameTests}. */
    boolean meetsAll(long wanted) {
        if ((wanted & ~asked) != 0) {
            NameTests.Answers answers = tests.ask(stretch.mentions(), wanted & ~asked);
            met |= answers.met();
            asked |= answers.asked();
        }
        return (met & wanted) == wanted;
    }
}

package dev.bitlint.scan.gate;

import dev.bitlint.source.sieve.Outline;
import java.util.Set;

/** What a member's tokens show. Its names are tested only if its constructs do not settle the question. */
final class Clues {
    private final Outline.Stretch stretch;
    private final NameTests tests;
    private final Set<String> absentFromFile;
    private long asked;
    private long met;

    Clues(Outline.Stretch stretch, NameTests tests, Set<String> absentFromFile) {
        this.absentFromFile = absentFromFile;
        this.stretch = stretch;
        this.tests = tests;
    }

    long constructs() {
        return stretch.constructs();
    }

    boolean mayBeInFile(String identifier) {
        return !absentFromFile.contains(identifier);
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

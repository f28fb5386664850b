package dev.bitlint.scan.gate;

import dev.bitlint.source.sieve.Outline;

/** What a member's tokens show. Sets of {@link NameTests} are bits. */
final class Clues {
    private final Outline.Stretch stretch;
    private final NameTests tests;
    private long asked;
    private long met;
    private long metInFile = -1;

    Clues(Outline.Stretch stretch, NameTests tests) {
        this.stretch = stretch;
        this.tests = tests;
    }

    /** Those of each stretch of a file, which know the quick tests that the whole file meets. */
    static Clues[] of(Outline file, NameTests tests) {
        Clues[] all = new Clues[file.stretches().size()];
        long inFile = 0;
        for (int at = 0; at < all.length; at++) {
            all[at] = new Clues(file.stretches().get(at), tests);
            all[at].ask(tests.quick());
            inFile |= all[at].met;
        }
        for (Clues clues : all) {
            clues.metInFile = inFile;
        }
        return all;
    }

    Outline.Stretch stretch() {
        return stretch;
    }

    boolean fileMayMeetAll(long wanted) {
        return (metInFile & wanted) == wanted;
    }

    /** Goes by the answers so far. */
    boolean mayMeetAll(long wanted) {
        return (wanted & asked & ~met) == 0;
    }

    boolean meetsAll(long wanted) {
        if ((wanted & ~asked) != 0) {
            ask(wanted & ~asked);
        }
        return (met & wanted) == wanted;
    }

    private void ask(long wanted) {
        met |= tests.metBy(stretch.mentions(), wanted);
        asked |= wanted;
    }
}

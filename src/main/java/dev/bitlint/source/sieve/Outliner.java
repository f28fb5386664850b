package dev.bitlint.source.sieve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** Outlines files, one at a time. */
public final class Outliner {
    private final List<Integer> releases;
    private final Map<Integer, SyntaxChecker> checkers = new HashMap<>();

    public Outliner(OptionalInt release) {
        releases = Dialect.candidates(release);
    }

    /** Throws a {@link BadSourceException} if the text is not Java or is past a limit. */
    public Outline outline(String fileName, String text) {
        SyntaxChecker.Rejection furthest = null;
        for (int release : releases) {
            try {
                return checkers.computeIfAbsent(release, SyntaxChecker::new)
                        .recognise(fileName, text)
                        .outline(release, text);
            } catch (SyntaxChecker.Rejection rejection) {
                if (furthest == null || rejection.offset > furthest.offset) {
                    furthest = rejection;
                }
            }
        }
        throw new BadSourceException(
                String.valueOf(Objects.requireNonNull(furthest).getMessage()));
    }
}

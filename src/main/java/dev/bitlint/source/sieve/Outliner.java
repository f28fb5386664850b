package dev.bitlint.source.sieve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** Outlines files, one at a time. */
public final class Outliner {
    /** A library for Java 8 may have a module descriptor, which is compiled apart from the rest. */
    private static final List<Integer> MODULE_RELEASES = List.of(Dialect.NEWEST);

    private final List<Integer> releases;
    private final Map<Integer, SyntaxChecker> checkers = new HashMap<>();

    public Outliner(OptionalInt release) {
        releases = Dialect.candidates(release);
    }

    /** Throws a {@link BadSourceException} if the text is not Java or is past a limit. */
    public Outline outline(String fileName, String text) {
        // Few files need respelling, and looking for that takes a pass of its own.
        List<Respelling> respellings = text.contains(Respelling.UNDECODED_CHAR) ? Respelling.in(text) : List.of();
        try {
            return outline(fileName, text, respellings);
        } catch (SyntaxChecker.Rejection plain) {
            try {
                return outline(fileName, text, Respelling.in(text));
            } catch (SyntaxChecker.Rejection respelt) {
                throw new BadSourceException(String.valueOf(respelt.getMessage()));
            }
        }
    }

    private Outline outline(String fileName, String text, List<Respelling> respellings) {
        SyntaxChecker.Rejection furthest = null;
        for (int release : fileName.equals("module-info.java") ? MODULE_RELEASES : releases) {
            try {
                return checkers.computeIfAbsent(release, SyntaxChecker::new)
                        .recognise(fileName, text, respellings)
                        .outline(release, text, respellings);
            } catch (SyntaxChecker.Rejection rejection) {
                if (furthest == null || rejection.offset > furthest.offset) {
                    furthest = rejection;
                }
            }
        }
        throw Objects.requireNonNull(furthest);
    }
}

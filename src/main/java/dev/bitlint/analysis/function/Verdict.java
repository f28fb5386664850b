package dev.bitlint.analysis.function;

/**
 * How a snippet stands to a logarithm.
 *
 * @param wrongAt for {@link Kind#WRONG}, a positive input that shows it
 */
public record Verdict(Snippet snippet, Kind kind, Logarithm function, long wrongAt) implements Snippets.Meaning {
    public enum Kind {
        /** Proven for every positive input. */
        RIGHT,
        /** Proven for every positive input that it does not turn down itself. */
        RIGHT_OR_REFUSES,
        /** Right for the powers of two, and plainly not meant for other numbers. */
        FOR_POWERS_ONLY,
        /** It follows the function for the most part. */
        WRONG
    }

    @Override
    public int doubt() {
        if (kind == Kind.WRONG && !snippet.converts() && !snippet.at(wrongAt).hangs()) {
            return 2;
        }
        return function.isBounded() ? 1 : 0;
    }
}

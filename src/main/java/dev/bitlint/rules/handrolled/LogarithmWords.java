package dev.bitlint.rules.handrolled;

import dev.bitlint.analysis.function.Logarithm;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.api.Quotes;
import java.util.ArrayList;
import java.util.List;

/** What messages say of a logarithm. */
final class LogarithmWords {

    private LogarithmWords() {}

    /** The function in words, such as "the bit length of `x`". */
    static String describe(Snippet snippet, Logarithm function) {
        List<String> bounds = new ArrayList<>();
        String base = function.isRaised() ? "2^" : "";
        if (function.hasLeast()) {
            bounds.add("at least " + base + function.least());
        }
        if (function.hasMost()) {
            bounds.add("at most " + base + function.most());
        }
        return unbounded(snippet, function) + (bounds.isEmpty() ? "" : " (" + String.join(", ", bounds) + ")");
    }

    private static String unbounded(Snippet snippet, Logarithm function) {
        String input = Quotes.quote(snippet.input());
        long offset = function.offset();
        boolean isFloor = !function.roundsUp();
        String rounded = (isFloor ? "floor" : "ceil") + "(log2(" + input + "))";
        String shifted = offset == 0 ? rounded : rounded + (offset < 0 ? " - " : " + ") + Math.abs(offset);
        if (function.sign() < 0) {
            return isFloor && offset == snippet.width() - 1
                    ? "the leading zeros of " + input
                    : offset + " - " + rounded;
        } else if (!function.isRaised()) {
            return isFloor && offset == 1 ? "the bit length of " + input : shifted;
        } else if (offset == 0) {
            return input + " rounded " + (isFloor ? "down" : "up") + " to a power of two";
        }
        return isFloor && offset == 1 ? "the next power of two above " + input : "2^(" + shifted + ")";
    }

    /** For a note: a failure on an input that nothing shows to arrive. */
    static String caveat(Snippet snippet, long input) {
        return (snippet.at(input).hangs() ? "it would never end if " : "it would be wrong if ")
                + Quotes.quote(snippet.input()) + " were " + input;
    }
}

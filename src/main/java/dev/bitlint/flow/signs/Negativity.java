package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Names;
import dev.bitlint.ir.Expr;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A reason to expect negative values of an expression, beyond that they cannot be ruled out. */
public record Negativity(Kind kind, Expr source) {
    /** From the strongest down. */
    public enum Kind {
        HASH("is a hash"),
        RANDOM("is random"),
        SIGNED_BYTE("is a signed byte"),
        /** A long cut to an int. */
        NARROWED("is cut from a long"),
        /** A constant or a shift that sets the top bit, or a word read from input. */
        TOP_BIT("is a full word"),
        DIFFERENCE("is a difference"),
        /** A parameter, a field, an element or a result that nothing limits, and that is not named as a count. */
        OPEN("can be any number, as far as the code shows");

        private final String description;

        Kind(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    private static final Pattern COUNTS = Pattern.compile(
            "len(gth)?|size|count|index|idx|off(set)?|pos(ition)?|ord(inal)?|capacity|num(ber)?"
                    + "|id|doc|slot|version|width|height|start|end|limit|page|level|depth|type|line|permits|year|month|day|i|n");

    /** The strongest reason, if there is any. */
    public static Optional<Negativity> of(Flow flow, Expr expression) {
        NegativitySearch search = new NegativitySearch(flow, expression.routine());
        search.visit(expression);
        return search.found().stream().min(Comparator.comparing(Negativity::kind));
    }

    /** Whether it is a hash, a random number, a byte of data or a cut long, none of which says anything by its sign. */
    boolean isScattered() {
        return kind.compareTo(Kind.NARROWED) <= 0;
    }

    /** Whether the value is spread over all its bits, so that half of all values are negative. */
    public boolean isFullWord() {
        return kind.compareTo(Kind.TOP_BIT) <= 0;
    }

    public static boolean isNamedAsCount(Expr value) {
        List<String> words = Names.words(Names.of(value));
        return !words.isEmpty()
                && (COUNTS.matcher(words.get(words.size() - 1)).matches()
                        || words.get(0).equals("num"));
    }
}

package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Tag;

/** The number of a {@code BigInteger}'s set bits, where its length in bits was meant. */
record BitCounts(Term count, Expr.Call code, Check check) {
    private static final Pattern WIDTH =
            constant("width", bits -> bits >= Integer.SIZE - 1 && (Long.bitCount(bits) == 1 || Masks.isLow(bits)));
    private static final Pattern AS_LENGTH = ordering(it(), WIDTH)
            .or(equality(it(), WIDTH))
            .or(scaledDown(it().or(plus(it(), Byte.SIZE - 1)), "bits").when(match -> match.number("bits") == 3));

    void inspect() {
        if (code.method().owner().is("java.math.BigInteger") && !countsMembers()) {
            AS_LENGTH
                    .around(count, Reach.ROUTINE)
                    .filter(use ->
                            use.get(Patterns.WHOLE).expression().routine().equals(code.routine()))
                    .findFirst()
                    .ifPresent(use -> check.warning(
                                    code,
                                    quote(code) + " counts the bits that are set; the length in bits is `bitLength()`")
                            .because(
                                    "it serves as a length",
                                    use.get(Patterns.WHOLE).expression()));
        }
    }

    /** The number is a set of bits, or its length is asked for as well. */
    private boolean countsMembers() {
        return code.routine().body().all(Expr.Call.class).stream()
                .anyMatch(call -> check.flow().contract(call).has(Tag.BITS));
    }
}

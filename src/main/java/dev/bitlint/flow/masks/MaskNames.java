package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Names;
import dev.bitlint.ir.Expr;
import java.util.List;
import java.util.Set;

/** What the name of a variable or a method says about its value. */
public final class MaskNames {
    private static final Set<String> AMOUNTS = Set.of(
            "size",
            "length",
            "len",
            "count",
            "num",
            "number",
            "capacity",
            "width",
            "height",
            "period",
            "interval",
            "stride",
            "step",
            "dim",
            "modulus");
    private static final Set<String> EXTREMES = Set.of("max", "maximum", "highest", "largest", "last");

    private MaskNames() {}

    /** As {@code indexMask}, {@code bitmask} and {@code MASK_LOW} do, and {@code maskLength} does not. */
    public static boolean saysMask(Expr expression) {
        List<String> words = wordsOf(expression);
        if (words.isEmpty()) {
            return false;
        }
        String last = words.get(words.size() - 1);
        return last.endsWith("mask")
                ? !words.contains("per") && !words.contains("of")
                : words.get(0).equals("mask") && !isAmount(words);
    }

    /** As {@code MAX_SERIAL} does, and {@code MAX_RETRIES} does not: it names a value, not a number of values. */
    static boolean saysGreatest(Expr expression) {
        List<String> words = wordsOf(expression);
        return words.stream().anyMatch(EXTREMES::contains) && !isAmount(words);
    }

    private static boolean isAmount(List<String> words) {
        return words.stream().anyMatch(word -> AMOUNTS.contains(word) || word.endsWith("s"));
    }

    private static List<String> wordsOf(Expr expression) {
        return Names.words(Names.of(expression));
    }
}

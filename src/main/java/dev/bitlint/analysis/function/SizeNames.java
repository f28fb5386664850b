package dev.bitlint.analysis.function;

import dev.bitlint.analysis.Names;
import dev.bitlint.ir.Expr;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the names of sizes from those of their logarithms. */
public final class SizeNames {
    /** Unlike {@link Names#words}, this keeps the 2 of log2. */
    private static final Pattern WORD_BREAK = Pattern.compile("_|(?<=[a-z0-9])(?=[A-Z])");

    private static final Pattern ANY_CLAIM = Pattern.compile("lo?g|shift|order|exponent", Pattern.CASE_INSENSITIVE);
    private static final Set<String> SIZES = Set.of(
            "size", "capacity", "bytes", "pages", "entries", "slots", "buckets", "blocks", "count", "length", "len");
    private static final Set<String> EXPONENTS = Set.of("shift", "order", "exponent");

    /** What follows log2 in the name of something else, such as a table from logical to physical. */
    private static final Set<String> NO_LOGARITHMS = Set.of("mask", "index", "table", "offset", "phys", "vis");

    private static final Set<String> LOGARITHMIC = Set.of(
            "log",
            "lg",
            "shift",
            "order",
            "exp",
            "exponent",
            "bit",
            "bits",
            "level",
            "levels",
            "depth",
            "height",
            "zeros",
            "digit",
            "digits",
            "power",
            "word",
            "int",
            "long",
            "integer");

    /** How plainly a name says that it holds a base-2 logarithm. */
    public enum Claim {
        NONE,
        /** Such as {@code pageShift} or {@code order}. */
        EXPONENT,
        /** Such as {@code lgPages} or {@code sizeLog}. */
        LOG,
        LOG2
    }

    private SizeNames() {}

    public static Claim claimOf(String name) {
        if (!ANY_CLAIM.matcher(name).find()) {
            return Claim.NONE;
        }
        List<String> words = WORD_BREAK
                .splitAsStream(name)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        String last = words.get(words.size() - 1);
        if (NO_LOGARITHMS.contains(last)) {
            return Claim.NONE;
        } else if (words.contains("log2")) {
            return Claim.LOG2;
        } else if (words.contains("lg") || last.equals("log")) {
            return Claim.LOG;
        }
        return EXPONENTS.contains(last) ? Claim.EXPONENT : Claim.NONE;
    }

    public static boolean isSize(Expr expression) {
        List<String> words = Names.words(Names.of(expression));
        return !words.isEmpty()
                && (SIZES.contains(words.get(words.size() - 1)) || words.get(0).equals("num"))
                && !isLogarithmic(expression);
    }

    /** Whether its name speaks of bits or levels, whose number is a logarithm already. */
    static boolean isLogarithmic(Expr expression) {
        return Names.hasAny(Names.of(expression), LOGARITHMIC);
    }
}

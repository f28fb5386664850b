package dev.bitlint.scan.settings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Guesses which name a mistyped one stands for. */
public final class Spelling {
    private static final double CLOSE_ENOUGH = 0.45;

    private Spelling() {}

    /** The constant that users spell in lower case, or else a {@link ScanException} that lists them. */
    public static <E extends Enum<E>> E constant(String kind, String typed, E[] constants) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(typed.strip())) {
                return constant;
            }
        }
        throw new ScanException(unknown(kind, typed, labels(constants)));
    }

    public static List<String> labels(Enum<?>[] constants) {
        List<String> labels = new ArrayList<>();
        for (Enum<?> constant : constants) {
            labels.add(constant.name().toLowerCase(Locale.ROOT));
        }
        return labels;
    }

    public static String unknown(String kind, String typed, List<String> names) {
        return unknown(kind, typed, names, "choose from " + String.join(", ", names));
    }

    public static String unknown(String kind, String typed, List<String> names, String otherwise) {
        return "unknown " + kind + " `" + typed + "`; "
                + closest(typed, names)
                        .map(guess -> "did you mean `" + guess + "`?")
                        .orElse(otherwise);
    }

    private static Optional<String> closest(String typed, Collection<String> names) {
        return names.stream()
                .max(Comparator.comparingDouble(name -> likeness(typed, name)))
                .filter(name -> likeness(typed, name) >= CLOSE_ENOUGH);
    }

    /** The share of letter pairs in common, which also forgives missing or swapped words. */
    private static double likeness(String one, String other) {
        // A short word has too few pairs to survive two swapped letters.
        if (Arrays.equals(one.chars().sorted().toArray(), other.chars().sorted().toArray())) {
            return 1;
        }
        Set<String> first = pairs(one);
        Set<String> second = pairs(other);
        return 2.0 * first.stream().filter(second::contains).count() / (first.size() + second.size());
    }

    private static Set<String> pairs(String name) {
        String letters = " " + name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "") + " ";
        return IntStream.range(1, letters.length())
                .mapToObj(end -> letters.substring(end - 1, end + 1))
                .collect(Collectors.toSet());
    }
}

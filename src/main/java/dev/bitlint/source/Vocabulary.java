package dev.bitlint.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Numbered sets of token patterns. The sieve says which of the sets each member holds a token of. */
public final class Vocabulary {
    public static final String LARGE_NUMBER = "<large>";
    public static final String NAME = "<name>";
    public static final String CONSTANT_NAME = "<CONSTANT>";
    public static final String CONSTRUCTOR = "<constructor>";

    /** The last tokens of some phrases. Patterns go by number here, since every token of every file is looked up. */
    static final class Ending {
        /** By the pattern that comes before these tokens. */
        final @Nullable Ending[] longer;

        /** The sets that these tokens meet on their own. */
        final BitSet sets = new BitSet();

        private Ending(int patterns) {
            longer = new Ending[patterns];
        }

        private Ending after(int pattern) {
            Ending ending = longer[pattern];
            if (ending == null) {
                ending = new Ending(longer.length);
                longer[pattern] = ending;
            }
            return ending;
        }
    }

    /** A pattern for the names that hold a part, which is in lower case. */
    private record Wildcard(String pattern, String part) {}

    final Ending phrases;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Wildcard> wildcards = new ArrayList<>();

    public Vocabulary(List<Set<String>> sets) {
        for (Set<String> set : sets) {
            for (String phrase : set) {
                Arrays.asList(phrase.split(" ", -1)).forEach(this::number);
            }
        }
        phrases = new Ending(numbers.size());
        for (int set = 0; set < sets.size(); set++) {
            for (String phrase : sets.get(set)) {
                String[] patterns = phrase.split(" ", -1);
                Ending ending = phrases;
                // Of a phrase too long to remember, the end is enough.
                for (int back = 1; back <= Math.min(patterns.length, Sieve.MEMORY); back++) {
                    ending = ending.after(number(patterns[patterns.length - back]));
                }
                ending.sets.set(set);
            }
        }
    }

    private int number(String pattern) {
        Integer known = numbers.putIfAbsent(pattern, numbers.size());
        if (known == null && pattern.length() > 2 && pattern.startsWith("*")) {
            wildcards.add(new Wildcard(
                    pattern, pattern.substring(1, pattern.length() - 1).toLowerCase(Locale.ROOT)));
        }
        return known == null ? numbers.size() - 1 : known;
    }

    /** The sets that a member meets by being a constructor. */
    BitSet metByConstructor() {
        Integer number = numbers.get(CONSTRUCTOR);
        return number == null ? new BitSet() : phrases.after(number).sets;
    }

    Word word(TerminalToken token, String text) {
        List<String> patterns = new ArrayList<>(2);
        patterns.add(text);
        if (token == TerminalToken.TokenNameIdentifier) {
            addNamePatterns(text, patterns);
        } else if (Tokens.isCompoundAssignment(token)) {
            patterns.add(text.substring(0, text.length() - 1));
        } else if (Tokens.isIntegralLiteral(token) && isLarge(text)) {
            patterns.add(LARGE_NUMBER);
        }
        int[] known = new int[patterns.size()];
        int count = 0;
        for (String pattern : patterns) {
            Integer number = numbers.get(pattern);
            if (number != null) {
                known[count++] = number;
            }
        }
        return new Word(token, text, Arrays.copyOf(known, count));
    }

    private void addNamePatterns(String name, List<String> patterns) {
        patterns.add(NAME);
        if (Word.isConstantName(name)) {
            patterns.add(CONSTANT_NAME);
        }
        String lowerCase = name.toLowerCase(Locale.ROOT);
        for (Wildcard wildcard : wildcards) {
            if (lowerCase.contains(wildcard.part())) {
                patterns.add(wildcard.pattern());
            }
        }
    }

    private static boolean isLarge(String literal) {
        if (literal.startsWith("'")) {
            // An octal escape is large from \200 on.
            return literal.charAt(1) > Byte.MAX_VALUE || (literal.length() == 6 && literal.charAt(2) >= '2');
        }
        String digits = literal.replace("_", "").toLowerCase(Locale.ROOT).replace("l", "");
        try {
            return (digits.startsWith("0b") ? Long.parseLong(digits.substring(2), 2) : Long.decode(digits))
                    > Byte.MAX_VALUE;
        } catch (NumberFormatException past63Bits) {
            return true;
        }
    }
}

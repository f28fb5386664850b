package dev.bitlint.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Numbered sets of token patterns. The sieve says which of the sets each member holds a token of. */
public final class Vocabulary {
    public static final String LARGE_NUMBER = "<large>";
    public static final String NAME = "<name>";
    public static final String CONSTANT_NAME = "<CONSTANT>";

    /** Tokens in a row, which meet the numbered set. */
    record Phrase(List<String> patterns, int set) {}

    private final Map<String, List<Phrase>> byLastPattern = new HashMap<>();
    private final List<String> wildcards = new ArrayList<>();

    public Vocabulary(List<Set<String>> sets) {
        for (int set = 0; set < sets.size(); set++) {
            for (String phrase : sets.get(set)) {
                List<String> patterns = List.of(phrase.split(" ", -1));
                byLastPattern
                        .computeIfAbsent(patterns.get(patterns.size() - 1), last -> new ArrayList<>())
                        .add(new Phrase(patterns, set));
                for (String pattern : patterns) {
                    if (pattern.length() > 2 && pattern.startsWith("*") && !wildcards.contains(pattern)) {
                        wildcards.add(pattern);
                    }
                }
            }
        }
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
        List<Phrase> ending = new ArrayList<>();
        for (String pattern : patterns) {
            ending.addAll(byLastPattern.getOrDefault(pattern, List.of()));
        }
        return new Word(token, text, patterns, ending);
    }

    private void addNamePatterns(String name, List<String> patterns) {
        patterns.add(NAME);
        if (Word.isConstantName(name)) {
            patterns.add(CONSTANT_NAME);
        }
        String lowerCase = name.toLowerCase(Locale.ROOT);
        for (String wildcard : wildcards) {
            if (lowerCase.contains(wildcard.substring(1, wildcard.length() - 1).toLowerCase(Locale.ROOT))) {
                patterns.add(wildcard);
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

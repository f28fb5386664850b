package dev.bitlint.source.sieve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/**
 * Numbered sets of phrases. A phrase is a row of patterns, each of which matches some tokens. The sieve says which of the
 * sets each member holds a phrase of.
 */
public final class Vocabulary {
    public static final String LARGE_NUMBER = "<large>";
    public static final String NAME = "<name>";
    public static final String CONSTANT_NAME = "<CONSTANT>";
    public static final String CONSTRUCTOR = "<constructor>";

    private static final String OR = "\t";
    private static final String NOT = "\b";

    /** The first patterns of some phrases. */
    static final class Prefix {
        /** By the number of the next pattern. */
        final Map<Integer, Prefix> longer = new HashMap<>();

        /** The sets in which it is a whole phrase. */
        final BitSet sets = new BitSet();
    }

    final Prefix start = new Prefix();
    private final Map<String, Integer> numbers = new HashMap<>();

    /** For each spelling or class of token, the patterns that name it. */
    private final Map<String, BitSet> naming = new HashMap<>();

    private final BitSet negated = new BitSet();

    /** By the part of a name that each asks for, in lower case. */
    private final Map<String, String> wildcards = new HashMap<>();

    private final BitSet metByConstructor = new BitSet();

    public Vocabulary(List<Set<String>> sets) {
        for (int set = 0; set < sets.size(); set++) {
            List<String> singleTokens = new ArrayList<>();
            for (String phrase : sets.get(set)) {
                if (phrase.indexOf(' ') < 0 && !phrase.startsWith(NOT)) {
                    singleTokens.add(phrase);
                } else {
                    add(phrase.split(" ", -1), set);
                }
            }
            add(new String[] {oneOf(singleTokens)}, set);
            metByConstructor.set(set, sets.get(set).contains(CONSTRUCTOR));
        }
    }

    public static String oneOf(Collection<String> patterns) {
        return String.join(OR, patterns);
    }

    public static String noneOf(Collection<String> patterns) {
        return NOT + oneOf(patterns);
    }

    private void add(String[] patterns, int set) {
        Prefix prefix = start;
        for (String pattern : patterns) {
            prefix = prefix.longer.computeIfAbsent(number(pattern), unused -> new Prefix());
        }
        prefix.sets.set(set);
    }

    private int number(String pattern) {
        int number = numbers.size();
        Integer known = numbers.putIfAbsent(pattern, number);
        if (known != null) {
            return known;
        }
        negated.set(number, pattern.startsWith(NOT));
        for (String named : pattern.replace(NOT, "").split(OR, -1)) {
            naming.computeIfAbsent(named, unused -> new BitSet()).set(number);
            if (named.length() > 2 && named.startsWith("*")) {
                wildcards.put(named.substring(1, named.length() - 1).toLowerCase(Locale.ROOT), named);
            }
        }
        return number;
    }

    BitSet metByConstructor() {
        return metByConstructor;
    }

    /** The numbers of the patterns that a token matches. One with many spellings, such as a string, has no text. */
    BitSet patternsOf(TerminalToken token, String text) {
        BitSet patterns = new BitSet();
        if (!text.isEmpty()) {
            addNaming(text, patterns);
        }
        if (token == TerminalToken.TokenNameIdentifier) {
            addNamingClassesOf(text, patterns);
        } else if (Tokens.isCompoundAssignment(token)) {
            addNaming(text.substring(0, text.length() - 1), patterns);
        } else if (Tokens.isIntegralLiteral(token) && isLarge(text)) {
            addNaming(LARGE_NUMBER, patterns);
        }
        patterns.xor(negated);
        return patterns;
    }

    private void addNamingClassesOf(String name, BitSet patterns) {
        addNaming(NAME, patterns);
        if (Word.isConstantName(name)) {
            addNaming(CONSTANT_NAME, patterns);
        }
        String lowerCase = name.toLowerCase(Locale.ROOT);
        for (Map.Entry<String, String> wildcard : wildcards.entrySet()) {
            if (lowerCase.contains(wildcard.getKey())) {
                addNaming(wildcard.getValue(), patterns);
            }
        }
    }

    private void addNaming(String named, BitSet patterns) {
        BitSet found = naming.get(named);
        if (found != null) {
            patterns.or(found);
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

package dev.bitlint.knowledge;

import dev.bitlint.ir.Expr;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a name says that a value is for. Only whole words count, so {@code operand} is not random. The words are in
 * {@code roles.properties}. A name is evidence of what was meant, and never proof of a value.
 */
public enum Role {
    ADDRESS,
    /** A unit that offsets are rounded to, such as a page. */
    ALIGNMENT,
    BITMAP,
    /** One of several places that values are spread over. */
    BUCKET,
    /** A single byte, as in {@code getByte}. */
    BYTE,
    /** The room that a collection has. */
    CAPACITY,
    /** A verb: the method refuses bad arguments. */
    CHECK,
    /** A verb: the method tells which of two things comes first. */
    COMPARE,
    /** A place on a board or a plane, so that differences have either sign. */
    COORDINATE,
    COUNT,
    /** A number of bits or levels, such as a shift's distance. */
    EXPONENT,
    /** One of the two halves of a wider word. */
    HALF,
    HASH,
    IDENTIFIER,
    INDEX,
    /** What a table is searched by. */
    KEY,
    /** The greatest value, or the end of a range. */
    LIMIT,
    LOGARITHM,
    MASK,

    RANDOM,
    /** A verb: the method takes the next item of its input. */
    READ,

    SIGN,
    SIZE,
    TABLE,
    UNSIGNED,
    /** The number of zero bits at one end of a word. */
    ZEROS;

    private static final Map<Role, Set<String>> WORDS = readWords();
    private static final Set<String> ALL_WORDS =
            WORDS.values().stream().flatMap(Set::stream).collect(Collectors.toUnmodifiableSet());
    private static final Set<String> PREPOSITIONS = Set.of("at", "for", "from", "in", "of", "per");

    /** The roles that say what a value is, where the others may only qualify one, as in {@code MASK_HIGH}. */
    private static final List<Role> KINDS = List.of(COUNT, EXPONENT, INDEX, MASK, SIZE, TABLE);

    /** Whether the name is that of such a thing: {@code indexMask} and {@code MASK_LOW} are masks, {@code maskLength} is not. */
    public boolean isNamedBy(String name) {
        if (!isSpeltIn(name)) {
            return false;
        }
        List<String> words = wordsOf(name);
        String first = words.get(0);
        if (this == CHECK || this == COMPARE || this == READ || first.equals("num")) {
            return has(first);
        }
        String head = headOf(words);
        return has(head) || (has(first) && !isPlural(head) && KINDS.stream().noneMatch(kind -> kind.has(head)));
    }

    /** The same of the variable or method that an expression reads. An element of {@code masks} is a mask. */
    public boolean isNamedBy(Expr expression) {
        String name = Names.of(expression);
        return isNamedBy(name)
                || (expression.uncast() instanceof Expr.ArrayAccess
                        && isPlural(name.toLowerCase(Locale.ROOT))
                        && isNamedBy(name.substring(0, name.length() - 1)));
    }

    /** Whether any word of the name has the role, as {@code hash} does in {@code hashSeed}. */
    public boolean isMentionedBy(String name) {
        return isSpeltIn(name) && wordsOf(name).stream().anyMatch(this::has);
    }

    public boolean isMentionedBy(Expr expression) {
        return isMentionedBy(Names.of(expression));
    }

    /** Most names lack even the letters, which is much quicker to see than their words. */
    private boolean isSpeltIn(String name) {
        String letters = name.toLowerCase(Locale.ROOT);
        for (String word : WORDS.getOrDefault(this, Set.of())) {
            if (letters.contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** Two words of the lexicon count as two even if they are written as one, as in {@code hashmask}. */
    private static List<String> wordsOf(String name) {
        List<String> words = new ArrayList<>();
        for (String word : Names.words(name)) {
            int cut = ALL_WORDS.contains(word) ? 0 : word.length() - 1;
            while (cut > 0
                    && !(ALL_WORDS.contains(word.substring(cut)) && ALL_WORDS.contains(word.substring(0, cut)))) {
                cut--;
            }
            words.addAll(cut == 0 ? List.of(word) : List.of(word.substring(0, cut), word.substring(cut)));
        }
        return words;
    }

    private boolean has(String word) {
        return WORDS.getOrDefault(this, Set.of()).contains(word);
    }

    /** The noun that the other words describe: the last, or the one before a preposition, as in {@code bitsPerMask}. */
    private static String headOf(List<String> words) {
        int end = 1;
        while (end < words.size() && !PREPOSITIONS.contains(words.get(end))) {
            end++;
        }
        return words.get(end - 1);
    }

    private static boolean isPlural(String word) {
        return word.endsWith("s");
    }

    private static Map<Role, Set<String>> readWords() {
        Properties lines = new Properties();
        try (InputStream file = Role.class.getResourceAsStream("roles.properties")) {
            lines.load(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines.stringPropertyNames().stream()
                .collect(Collectors.toUnmodifiableMap(
                        role -> valueOf(role.toUpperCase(Locale.ROOT)),
                        role -> Set.of(lines.getProperty(role).split(" "))));
    }
}

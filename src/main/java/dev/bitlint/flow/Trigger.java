package dev.bitlint.flow;

import dev.bitlint.source.Vocabulary;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tokens without which a rule finds nothing in a member, so that the member need not be analysed. A token is an
 * operator, a keyword or a name, as spelt. An operator stands for its compound assignment too, and
 * not for the same chars in a type such as {@code List<List<T>>}. Other forms:
 *
 * <ul>
 *   <li>{@code "( int )"}: tokens in a row, with spaces between them;
 *   <li>{@code "*log2*"}: a name that holds this, in any case;
 *   <li>{@link #LARGE_NUMBER}, {@link #NAME}, {@link #CONSTANT_NAME}, {@link #CONSTRUCTOR} and {@link #BITMAP_METHOD}.
 * </ul>
 *
 * @param inMember the member holds a token of each of these sets
 * @param inFile and its file holds a token of each of these
 */
public record Trigger(List<Set<String>> inMember, List<Set<String>> inFile) {
    /** An integer or char literal of 128 or more. */
    public static final String LARGE_NUMBER = Vocabulary.LARGE_NUMBER;

    /** Any name, for use among tokens in a row. */
    public static final String NAME = Vocabulary.NAME;

    /** A name of two or more chars with no lower-case letter. */
    public static final String CONSTANT_NAME = Vocabulary.CONSTANT_NAME;

    /** The name in a constructor's header, if a parameter list follows. It stands alone. */
    public static final String CONSTRUCTOR = Vocabulary.CONSTRUCTOR;

    /**
     * A call by the name of a method whose tokens show it testing or scanning bits of an int or long parameter. The method is
     * declared in the calling file, in a type that the file names, or in a supertype of one. So which other files are
     * scanned makes no difference. A rule that rests on this asks {@code Unit.seesBitmapMethod} too.
     */
    public static final String BITMAP_METHOD = "<bitmap>";

    /** As {@link #BITMAP_METHOD}, where the method has a long parameter. */
    public static final String LONG_BITMAP_METHOD = "<long-bitmap>";

    public static Trigger anyOf(String... tokens) {
        return new Trigger(List.of(Set.of(tokens)), List.of());
    }

    public Trigger withAnyOf(String... tokens) {
        return new Trigger(plus(inMember, tokens), inFile);
    }

    public Trigger inFileWithAnyOf(String... tokens) {
        return new Trigger(inMember, plus(inFile, tokens));
    }

    private static List<Set<String>> plus(List<Set<String>> sets, String... tokens) {
        return Stream.concat(sets.stream(), Stream.of(Set.of(tokens))).toList();
    }
}

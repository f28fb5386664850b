package dev.bitlint.analysis;

import dev.bitlint.source.sieve.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * Phrases without which a rule finds nothing in a member, so that the member need not be analysed. A phrase is one
 * pattern, or several with spaces between them, as in {@code "( int )"}. A pattern is one of these:
 *
 * <ul>
 *   <li>an operator, a keyword, a number or a name, as spelt. An operator stands for its compound assignment too, but
 *       not for the same chars in a type such as {@code List<List<T>>}, nor for {@code |=} on a boolean local;
 *   <li>{@code "*log2*"}: a name that holds this, in any case;
 *   <li>a constant of this class, or what {@link #oneOf} or {@link #noneOf} gives.
 * </ul>
 */
public record Trigger(List<Need> needs) {
    /** An integer or char literal of 128 or more. */
    public static final String LARGE_NUMBER = Vocabulary.LARGE_NUMBER;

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

    public enum Place {
        /** A loop with no loop in its body: the same one for all of a trigger's needs. */
        LOOP,
        MEMBER,
        /** The declaration of any field or record component in the file. */
        FIELD,
        FILE
    }

    /** One of the phrases stands in the place. */
    public record Need(Place place, Set<String> phrases) {}

    public static String oneOf(Collection<String> patterns) {
        return Vocabulary.oneOf(patterns);
    }

    public static String oneOf(String... patterns) {
        return oneOf(List.of(patterns));
    }

    /** Any token that none of the patterns matches. */
    public static String noneOf(String... patterns) {
        return Vocabulary.noneOf(List.of(patterns));
    }

    public static Trigger anyOf(String... phrases) {
        return new Trigger(List.of()).withAnyOf(phrases);
    }

    public static Trigger loopWithAnyOf(String... phrases) {
        return new Trigger(List.of()).inSameLoopAsAnyOf(phrases);
    }

    public Trigger inSameLoopAsAnyOf(String... phrases) {
        return and(Place.LOOP, phrases);
    }

    public Trigger withAnyOf(String... phrases) {
        return and(Place.MEMBER, phrases);
    }

    public Trigger inFileWithFieldNaming(String... phrases) {
        return and(Place.FIELD, phrases);
    }

    public Trigger inFileWithAnyOf(String... phrases) {
        return and(Place.FILE, phrases);
    }

    private Trigger and(Place place, String... phrases) {
        List<Need> more = new ArrayList<>(needs);
        more.add(new Need(place, Set.of(phrases)));
        return new Trigger(List.copyOf(more));
    }
}

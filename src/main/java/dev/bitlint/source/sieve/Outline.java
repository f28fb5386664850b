package dev.bitlint.source.sieve;

import java.util.BitSet;
import java.util.List;

/**
 * What one pass over a file's tokens tells.
 *
 * @param release the Java release whose grammar accepts the file
 * @param namesBitlint whether the word stands anywhere in the text, as it does in a suppression
 * @param imports as written, without {@code static} and a final {@code .*}
 * @param typeNames its capitalised names
 * @param supertypes the names after {@code extends} and {@code implements}
 * @param bitmapMethods the methods that may test or scan single bits of an int or long parameter
 * @param sets the vocabulary's sets that the file holds a phrase of
 * @param fieldSets at least those that its fields and record components hold a phrase of
 */
public record Outline(
        int release,
        int length,
        boolean namesBitlint,
        String packageName,
        List<String> topLevelTypes,
        List<String> imports,
        List<String> typeNames,
        List<String> supertypes,
        List<String> bitmapMethods,
        BitSet sets,
        BitSet fieldSets,
        List<Stretch> stretches,
        Bodies bodies) {

    /** Where the members' bodies and big tables are. */
    public static final class Bodies {
        /** The offset just past each opening and each closing brace. */
        public final int[] braces;

        /** Those of the opening braces that start a table. */
        public final int[] tables;

        Bodies(int[] braces, int[] tables) {
            this.tables = tables;
            this.braces = braces;
        }
    }

    /**
     * A member with its header, or several that are declared together.
     *
     * @param loops the sets of each of its innermost loops
     * @param calls the names that it calls with arguments
     */
    public record Stretch(int start, int end, BitSet sets, List<BitSet> loops, List<String> calls) {}

    /** A bitmap method that has a long parameter is listed under this name too. */
    public static String takingLong(String method) {
        return method + "(long)";
    }
}

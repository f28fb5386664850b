package dev.bitlint.source.sieve;

import java.util.List;

/**
 * What one pass over a file's tokens tells.
 *
 * @param release the Java release whose grammar accepts the file
 * @param namesBitlint whether the word stands anywhere in the text, as it does in a suppression
 * @param imports as written, without {@code static} and a final {@code .*}
 * @param stretches in order and without gaps
 */
public record Outline(
        int release,
        int length,
        boolean namesBitlint,
        String packageName,
        List<String> imports,
        List<String> topLevelTypes,
        List<Stretch> stretches,
        Bodies bodies,
        List<Respelling> respellings) {

    /** Whether the name stands anywhere but in a comment, a string, an import or the package line. */
    public boolean mentions(String name) {
        for (Stretch stretch : stretches) {
            for (Mention mention : stretch.mentions()) {
                if (mention.name().equals(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The stretch that holds an offset of the text. */
    public Stretch stretchAt(int offset) {
        return stretches.get(indexAt(offset));
    }

    public int indexAt(int offset) {
        int low = 0;
        int high = stretches.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (stretches.get(middle).end() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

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
     * A member with its header, several that are declared together, an import, or the heading of a type.
     *
     * @param constructs the {@link Construct#bit} of at least each construct in it that has a token
     * @param mentions its names, each once for each way in which it is used
     * @param declared at least the method or constructor that it declares, as a call would mention it
     */
    @SuppressWarnings("ArrayRecordComponent") // The gate reads every mention of a scan, and a list is slow for that.
    public record Stretch(int start, int end, long constructs, Mention[] mentions, List<Mention> declared) {}
}

package dev.bitlint.source;

import dev.bitlint.source.files.SourceFile;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What the analysis of one file has looked at beyond declarations. A kept result holds only while these stay the same,
 * so whatever hands out code must note it here each time, also when it answers from a cache.
 *
 * @param files those whose code or text was handed out
 * @param names those for which it asked which files mention them
 */
public record Reads(Map<SourceFile, Parts> files, Set<String> names) {
    /** What was read of one file. */
    public static final class Parts {
        /** The indexes, among the outline's stretches, of the members that were handed out. */
        public final BitSet stretches = new BitSet();

        /** What it was searched for, as {@link NameIndex.Way#numberOf} gives it. */
        public final Set<Integer> searches = new HashSet<>();

        /** Whether any edit may matter, as it does once a line or an offset has been looked at. */
        public boolean isWhole;
    }

    public Reads() {
        this(new HashMap<>(), new HashSet<>());
    }

    public Parts of(SourceFile file) {
        return files.computeIfAbsent(file, unused -> new Parts());
    }
}

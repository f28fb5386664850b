package dev.bitlint.source;

import dev.bitlint.source.files.SourceFile;
import java.util.HashSet;
import java.util.Set;

/**
 * What the analysis of one file has looked at beyond declarations. A kept result holds only while these stay the same,
 * so whatever hands out code must note it here each time, also when it answers from a cache.
 *
 * @param files those whose code or text was handed out
 * @param names those for which it asked which files mention them
 */
public record Reads(Set<SourceFile> files, Set<String> names) {
    public Reads() {
        this(new HashSet<>(), new HashSet<>());
    }
}

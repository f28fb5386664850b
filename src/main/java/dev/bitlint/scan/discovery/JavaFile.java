package dev.bitlint.scan.discovery;

import java.nio.file.Path;

/**
 * A file that the walk came to.
 *
 * @param path absolute, by the way that the user gave
 * @param real with no symlink in it
 */
public record JavaFile(Path path, Path real, Origin origin) {
    public enum Origin {
        SOURCE,
        GENERATED,
        BUILD_OUTPUT
    }
}

package dev.bitlint.scan;

import java.nio.file.Path;

/**
 * A file that the walk came to.
 *
 * @param path absolute, by the way that the user gave
 * @param real with no symlink in it
 */
record JavaFile(Path path, Path real, Origin origin) {
    enum Origin {
        SOURCE,
        GENERATED,
        BUILD_OUTPUT
    }
}

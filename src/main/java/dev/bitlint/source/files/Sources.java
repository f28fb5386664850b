package dev.bitlint.source.files;

import dev.bitlint.source.sieve.Outline;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The one way by which a scan comes to source files and folders, so that a cache can see all that it rests on. Thread-safe. */
public interface Sources {
    /** Throws a {@link BadSourceException} if the file cannot be read. */
    String text(Path file);

    Listing list(Path folder);

    /** The file's synopsis, if that is known without reading it. */
    default @Nullable Synopsis known(Path file) {
        return null;
    }

    /** Hears of each file that is outlined. One that is not Java has no outline. */
    default void outlined(Path file, String text, @Nullable Outline outline) {}

    /** Hears of each top-level type that is looked for on behalf of a root, found or not. */
    default void lookedUp(Root from, String packageName, String type) {}
}

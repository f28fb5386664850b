package dev.bitlint.plugin;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a module lies in its build. All paths are absolute.
 *
 * @param top the folder of the whole build, which the paths of findings start from
 * @param output the folder that the module's build fills
 */
public record Layout(Path top, Path folder, Path output) {
    public static final String BASELINE = "bitlint-baseline.json";
    public static final String CONFIG = "bitlint.toml";

    /**
     * A file that a setting names is in the module if it is there, and else at the top, since modules inherit settings.
     * Null lets the scan look above the sources, which misses the top only from a module that lies outside it.
     */
    public @Nullable Path settingsFile(@Nullable String named, String usualName) {
        if (named != null) {
            return Files.exists(folder.resolve(named)) ? folder.resolve(named) : top.resolve(named);
        }
        Path atTop = top.resolve(usualName);
        return !folder.startsWith(top) && Files.exists(atTop) ? atTop : null;
    }
}

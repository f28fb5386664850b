package dev.bitlint.lsp;

import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells when a configuration or baseline of one source file is written, made or deleted. */
final class SettingsFiles {
    private record Stamp(long size, long modified) {
        static Stamp of(Path path) {
            File file = path.toFile();
            return new Stamp(file.length(), file.lastModified());
        }
    }

    private final Path source;
    private final Settings settings;
    private final Map<Path, Stamp> seen = new HashMap<>();

    /** Make it before the scan, so that no change falls between the two. */
    SettingsFiles(Path source, Settings settings) {
        this.source = source;
        this.settings = settings;
        hasChanged();
    }

    /** Adds those that only a scan comes across, as one that another {@code extends}. */
    void add(List<String> applied) {
        applied.forEach(name ->
                seen.computeIfAbsent(settings.workingDirectory().resolve(name).normalize(), Stamp::of));
    }

    /** Since it was last asked. */
    boolean hasChanged() {
        Map<Path, Stamp> before = Map.copyOf(seen);
        ProjectFiles files = new ProjectFiles(settings);
        Stream.of(before.keySet().stream(), files.configs(source).stream(), Stream.ofNullable(files.baseline(source)))
                .flatMap(paths -> paths)
                .forEach(path -> seen.put(path, Stamp.of(path)));
        return !seen.equals(before);
    }
}

package dev.bitlint.scan;

import dev.bitlint.analysis.Flow;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.ir.Routine;
import dev.bitlint.scan.cache.Results;
import dev.bitlint.scan.config.Configurations;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.engine.EngineOptions;
import dev.bitlint.scan.settings.Settings;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Serves one scan after another, and works out only what has changed since the last. Each call sees the disk as it is
 * then. It belongs to one thread.
 *
 * <p>An overlay holds text to read in place of files, which need not exist, by absolute and normalised path.
 */
public final class Workspace implements AutoCloseable {
    private final Results results = new Results(true);

    public ScanResult scan(Settings settings, Map<Path, String> overlay) {
        return Scan.run(settings, overlay, results);
    }

    /** Asks a question of the member around an offset of a file. Empty if there is none, or if the file is not Java. */
    public <T> Optional<T> at(
            Settings settings,
            Map<Path, String> overlay,
            Path file,
            int offset,
            BiFunction<Routine, Flow, T> question) {
        Configurations configurations = new Configurations(settings);
        EngineOptions options = new EngineOptions(
                configurations.encoding(file),
                settings.release(),
                settings.absolute(settings.classPath()),
                settings.absolute(settings.sourceRoots()),
                1,
                true,
                settings.workingDirectory(),
                configurations.of(file).contracts());
        return Engine.at(file, offset, overlay, options, question);
    }

    @Override
    public void close() {
        results.close();
    }
}

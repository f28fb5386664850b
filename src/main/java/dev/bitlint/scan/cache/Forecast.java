package dev.bitlint.scan.cache;

import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.settings.Progress;
import dev.bitlint.scan.settings.Settings;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Guesses, from when files were modified, that the cache will not have every result. The parser then loads while the
 * files are still being found. A wrong guess only costs time.
 */
public final class Forecast implements Consumer<FileTime> {
    private final Progress progress;
    private long lastStored;

    public Forecast(Settings settings) {
        progress = settings.progress();
        Path cache = settings.cache();
        lastStored = cache == null
                ? Long.MAX_VALUE
                : settings.workingDirectory().resolve(cache).toFile().lastModified();
    }

    @Override
    public void accept(FileTime modified) {
        if (modified.toMillis() > lastStored) {
            if (progress.isCancelled()) {
                throw new CancellationException();
            }
            lastStored = Long.MAX_VALUE;
            Engine.preloadAll();
        }
    }
}

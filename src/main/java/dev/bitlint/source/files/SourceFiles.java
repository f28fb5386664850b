package dev.bitlint.source.files;

import dev.bitlint.source.sieve.Outliner;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Gives each path one {@link SourceFile}, so that no file is outlined twice. Thread-safe. */
public final class SourceFiles {
    /** A small scan reads each file once. In a large one, keeping texts costs the collector more than it saves. */
    private static final int MOST_KEPT_CHARS = 12 << 20;

    private final AtomicLong charsOffered = new AtomicLong();
    private final Charset encoding;
    private final Map<Path, String> overlay;
    private final Map<Path, SourceFile> files = new ConcurrentHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // One for each scan, whose threads end with it.
    private final ThreadLocal<Outliner> outliner;

    /** The overlay holds text to use in place of what is on disk. */
    public SourceFiles(Charset encoding, OptionalInt release, Map<Path, String> overlay) {
        this.encoding = encoding;
        this.overlay = overlay;
        outliner = ThreadLocal.withInitial(() -> new Outliner(release));
    }

    /** Paths, the overlay's too, are absolute and normalised. */
    public SourceFile at(Path path) {
        return files.computeIfAbsent(path, unused -> new SourceFile(path, overlay.get(path), this));
    }

    Charset encoding() {
        return encoding;
    }

    Outliner outliner() {
        return outliner.get();
    }

    boolean hasRoomFor(String text) {
        return charsOffered.addAndGet(text.length())
                <= Math.min(MOST_KEPT_CHARS, Runtime.getRuntime().maxMemory() / 32);
    }
}

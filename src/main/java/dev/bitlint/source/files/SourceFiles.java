package dev.bitlint.source.files;

import dev.bitlint.source.sieve.Outliner;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Gives each path one {@link SourceFile}, so that no file is outlined twice. Thread-safe. */
public final class SourceFiles {
    /** Reading a file again costs more than keeping it, as long as the heap need not grow much for that. */
    private static final int MOST_KEPT_CHARS = 96 << 20;

    private final AtomicLong charsKept = new AtomicLong();
    private final Sources sources;
    private final Map<Path, SourceFile> files = new ConcurrentHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // Its threads end with each scan.
    private final ThreadLocal<Outliner> outliner;

    /** The overlay holds text to use in place of what is on disk. */
    public SourceFiles(Charset encoding, OptionalInt release, Map<Path, String> overlay) {
        this(new Disk(encoding, overlay, Set.of()), release);
    }

    public SourceFiles(Sources sources, OptionalInt release) {
        this.sources = sources;
        outliner = ThreadLocal.withInitial(() -> new Outliner(release));
    }

    /** The path is absolute and normalised. */
    public SourceFile at(Path path) {
        SourceFile known = files.get(path);
        return known != null ? known : files.computeIfAbsent(path, unused -> new SourceFile(path, this));
    }

    /** For a file that has changed between two scans. */
    public void forget(Path path) {
        SourceFile gone = files.remove(path);
        if (gone != null) {
            charsKept.addAndGet(-gone.charsKept());
        }
    }

    Sources sources() {
        return sources;
    }

    Outliner outliner() {
        return outliner.get();
    }

    /** Takes the room, if there is some. No giant file may crowd out the others. */
    boolean hasRoomFor(String text) {
        long most = Math.min(MOST_KEPT_CHARS, Runtime.getRuntime().maxMemory() / 32);
        if (charsKept.addAndGet(text.length()) <= most && text.length() <= most / 8) {
            return true;
        }
        charsKept.addAndGet(-text.length());
        return false;
    }
}

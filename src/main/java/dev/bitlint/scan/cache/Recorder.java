package dev.bitlint.scan.cache;

import dev.bitlint.source.files.DeclarationReader;
import dev.bitlint.source.files.Disk;
import dev.bitlint.source.files.Listing;
import dev.bitlint.source.files.Root;
import dev.bitlint.source.files.Sources;
import dev.bitlint.source.files.Synopsis;
import dev.bitlint.source.sieve.BadSourceException;
import dev.bitlint.source.sieve.Outline;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Enters in a snapshot all that scans read from the disk, and notices if that contradicts it. Thread-safe. */
final class Recorder implements Sources {
    private final Snapshot snapshot;
    private volatile Disk disk;
    private volatile boolean isContradicted;

    @SuppressWarnings("ThreadLocalUsage") // Its threads end with each scan.
    private final ThreadLocal<DeclarationReader> reader;

    Recorder(Snapshot snapshot, Disk disk, ToIntFunction<Outline.Stretch> asCallee) {
        this.snapshot = snapshot;
        this.disk = disk;
        reader = ThreadLocal.withInitial(() -> new DeclarationReader(asCallee));
    }

    void use(Disk next) {
        disk = next;
    }

    /** Whether something changed during a scan, so that no result is known to hold. */
    boolean isContradicted() {
        return isContradicted;
    }

    long stampOf(Path path) {
        return disk.isAsStored(path) ? Stamps.of(path) : Stamps.NONE;
    }

    @Override
    public String text(Path file) {
        long stamp = snapshot.files.containsKey(file) ? Stamps.NONE : stampOf(file);
        try {
            String text = disk.text(file);
            enter(new FileState(file, stamp, Digest.of(text)));
            return text;
        } catch (BadSourceException e) {
            enter(new FileState(file, Stamps.NONE, FileState.UNREADABLE));
            throw e;
        }
    }

    private void enter(FileState file) {
        FileState known = snapshot.files.putIfAbsent(file.path, file);
        if (known == null) {
            snapshot.isDirty = true;
        } else if (known.digest != file.digest) {
            isContradicted = true;
        }
    }

    @Override
    public Listing list(Path folder) {
        FolderState known = snapshot.folders.get(folder);
        if (known != null && known.stamp() != Stamps.NONE && known.canBeSpelt()) {
            return new Listing(
                    FolderState.entries(folder, known.javaFiles()),
                    FolderState.entries(folder, known.folders()),
                    List.of());
        }
        long stamp = known == null ? stampOf(folder) : Stamps.NONE;
        // The disk gives one answer for each folder during a scan, and a known one was checked against it at the start.
        Listing listing = disk.list(folder);
        if (known == null) {
            snapshot.folders.putIfAbsent(folder, FolderState.of(stamp, listing));
            snapshot.isDirty = true;
        }
        return listing;
    }

    @Override
    public @Nullable Synopsis known(Path file) {
        FileState state = snapshot.files.get(file);
        return state != null && state.isDescribed() ? state.synopsis() : null;
    }

    @Override
    public void outlined(Path file, String text, @Nullable Outline outline) {
        FileState state = Objects.requireNonNull(snapshot.files.get(file));
        if (state.isDescribed()) {
            return;
        } else if (outline == null) {
            state.describe(Synopsis.BROKEN, List.of());
        } else {
            state.describe(Synopsis.of(outline), reader.get().read(text, outline));
        }
        snapshot.isDirty = true;
    }

    @Override
    public void lookedUp(Root from, String packageName, String type) {
        snapshot.scopeOf(from).add(Scope.keyOf(packageName, type));
    }
}

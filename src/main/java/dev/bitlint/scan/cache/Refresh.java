package dev.bitlint.scan.cache;

import dev.bitlint.scan.engine.Workers;
import dev.bitlint.source.files.Disk;
import dev.bitlint.source.files.Listing;
import dev.bitlint.source.files.SourceFiles;
import dev.bitlint.source.sieve.BadSourceException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/** Brings a snapshot up to what the disk holds now, and drops the results that no longer follow from it. */
final class Refresh {
    /** If more than one file in so many has changed, working out what is left would hardly save any work. */
    private static final int FILES_PER_CHANGE = 4;

    private static final int FEWEST_FOR_ALL = 200;

    private final Snapshot snapshot;
    private final Disk disk;
    private final Recorder recorder;
    private final Set<Path> edited = ConcurrentHashMap.newKeySet();

    /** Files that have come into a listed folder or gone from one. They may have been read before, by name. */
    private final Set<Path> moved = ConcurrentHashMap.newKeySet();

    private volatile boolean havePackagesChanged;

    Refresh(Snapshot snapshot, Disk disk, Recorder recorder) {
        this.snapshot = snapshot;
        this.disk = disk;
        this.recorder = recorder;
    }

    /** @param canTrace whether a change can be traced to the results that it affects */
    void run(SourceFiles sources, int threads, BooleanSupplier canTrace) {
        Workers.run(List.copyOf(snapshot.files.values()), threads, () -> this::check);
        snapshot.folders.replaceAll(this::check);
        Set<Path> changed = new HashSet<>(edited);
        changed.addAll(moved);
        if (changed.isEmpty() && !havePackagesChanged) {
            return;
        }
        snapshot.isDirty = true;
        Map<Path, FileState> before = new HashMap<>();
        for (Path path : changed) {
            sources.forget(path);
            FileState state = snapshot.files.remove(path);
            if (state != null) {
                before.put(path, state);
            }
        }
        if (havePackagesChanged
                || changed.size() > Math.max(FEWEST_FOR_ALL, snapshot.files.size() / FILES_PER_CHANGE)
                || !canTrace.getAsBoolean()) {
            snapshot.dropResults();
            snapshot.folders.clear();
            return;
        }
        List<Path> present = changed.stream().filter(disk::exists).toList();
        Workers.run(present, threads, () -> path -> sources.at(path).synopsis());
        Impact impact = new Impact(snapshot, before.values());
        for (Path path : changed) {
            impact.add(sources.at(path), before.get(path), snapshot.files.get(path), moved.contains(path));
        }
        impact.dropResults();
    }

    private void check(FileState file) {
        long stamp = recorder.stampOf(file.path);
        if (Stamps.agree(file.stamp, stamp)) {
            return;
        }
        long digest;
        try {
            digest = Digest.of(disk.text(file.path));
        } catch (BadSourceException e) {
            digest = FileState.UNREADABLE;
            stamp = Stamps.NONE;
        }
        if (digest != file.digest || (digest == FileState.UNREADABLE && !disk.exists(file.path))) {
            edited.add(file.path);
        } else if (stamp != file.stamp) {
            file.stamp = stamp;
            snapshot.isDirty = true;
        }
    }

    private FolderState check(Path folder, FolderState known) {
        long stamp = recorder.stampOf(folder);
        if (Stamps.agree(known.stamp(), stamp)) {
            return known;
        }
        Listing listing = disk.list(folder);
        FolderState now = FolderState.of(stamp, listing);
        if (!now.holdsTheSame(known)) {
            if (!now.folders().equals(known.folders()) || !known.canBeSpelt()) {
                havePackagesChanged = true;
                return now;
            }
            Set<Path> earlier = new HashSet<>(FolderState.entries(folder, known.javaFiles()));
            listing.javaFiles().stream().filter(file -> !earlier.remove(file)).forEach(moved::add);
            moved.addAll(earlier);
        }
        snapshot.isDirty |= now.stamp() != known.stamp();
        return now;
    }
}

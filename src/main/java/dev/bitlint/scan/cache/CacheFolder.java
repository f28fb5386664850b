package dev.bitlint.scan.cache;

import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Keeps snapshots between processes, a file for each kind of scan. A file is replaced whole, so runs need no lock and a
 * kill does no harm. Whatever goes wrong here only costs time, and is not reported.
 */
final class CacheFolder {
    private static final String PREFIX = "scan-";
    private static final String SUFFIX = ".results";
    private static final String DRAFT = ".draft";
    private static final long MOST_BYTES = 256L << 20;
    private static final int MOST_FILES = 200;
    private static final long MOST_IDLE_MILLIS = TimeUnit.DAYS.toMillis(30);
    private static final long MOST_DRAFT_MILLIS = TimeUnit.MINUTES.toMillis(10);

    private record Entry(Path path, long bytes, long lastUsed) {}

    private final Path folder;
    private final Path file;
    private final Build build;

    CacheFolder(Path folder, String key, Build build) {
        this.folder = folder;
        this.build = build;
        file = folder.resolve(PREFIX.concat(
                        Long.toHexString(new Digest().add(key).add(Build.jdk()).value()))
                .concat(SUFFIX));
    }

    Optional<Snapshot> read() {
        try {
            Optional<Snapshot> snapshot =
                    Files.isRegularFile(file) ? SnapshotFile.read(Files.readAllBytes(file), build) : Optional.empty();
            if (snapshot.isPresent() && Files.isWritable(file)) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(System.currentTimeMillis()));
            }
            return snapshot;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return Optional.empty();
        }
    }

    void write(Snapshot snapshot) {
        if (!snapshot.isDirty || !SnapshotFile.canHold(snapshot) || !build.isAsLoaded()) {
            return;
        }
        Path draft = folder.resolve(
                PREFIX.concat(Long.toHexString(ThreadLocalRandom.current().nextLong()))
                        .concat(DRAFT));
        try {
            Files.createDirectories(folder);
            try (OutputStream out = Files.newOutputStream(createPrivate(draft))) {
                SnapshotFile.write(snapshot, build, out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            snapshot.isDirty = false;
            trim();
        } catch (IOException | DirectoryIteratorException e) {
            delete(draft);
        }
    }

    /** Findings quote the code, which other users may not be meant to see. */
    private static Path createPrivate(Path path) throws IOException {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createFile(path, PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE)))
                : Files.createFile(path);
    }

    /** Deletes what killed runs have left, and the files that have gone unused for longest. */
    private void trim() throws IOException {
        long now = System.currentTimeMillis();
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            for (Path path : listing) {
                String name = String.valueOf(path.getFileName());
                if (name.startsWith(PREFIX) && (name.endsWith(SUFFIX) || name.endsWith(DRAFT))) {
                    // These give 0 for a file that another run has just deleted.
                    Entry entry = new Entry(
                            path, path.toFile().length(), path.toFile().lastModified());
                    if (name.endsWith(SUFFIX)) {
                        entries.add(entry);
                    } else if (now - entry.lastUsed() > MOST_DRAFT_MILLIS) {
                        delete(path);
                    }
                }
            }
        }
        entries.sort((one, other) -> Long.compare(other.lastUsed(), one.lastUsed()));
        long bytes = 0;
        for (int at = 0; at < entries.size(); at++) {
            Entry entry = entries.get(at);
            bytes += entry.bytes();
            if (bytes > MOST_BYTES || at >= MOST_FILES || now - entry.lastUsed() > MOST_IDLE_MILLIS) {
                delete(entry.path());
            }
        }
    }

    private static void delete(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            // The next run tries again.
        }
    }
}

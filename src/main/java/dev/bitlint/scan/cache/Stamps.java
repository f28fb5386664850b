package dev.bitlint.scan.cache;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Tells that a file or folder is unchanged without reading it. A stamp has the inode and the time of its last change,
 * which no program can set back. Take it before reading.
 */
final class Stamps {
    /** Says nothing, so the content has to be compared. */
    static final long NONE = 0;

    private static final long ABSENT = 1;

    /** A file system's clock may tick this slowly, so a further write might leave a younger stamp as it is. */
    private static final long SETTLING_MILLIS = 2100;

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private Stamps() {}

    static long of(Path path) {
        long settled = System.currentTimeMillis() - SETTLING_MILLIS;
        try {
            Map<String, Object> status = Files.readAttributes(path, "unix:ctime,ino,size,lastModifiedTime");
            if (status.get("ctime") instanceof FileTime changed
                    && status.get("lastModifiedTime") instanceof FileTime modified
                    && status.get("ino") instanceof Long inode
                    && status.get("size") instanceof Long size
                    && Math.max(changed.toMillis(), modified.toMillis()) < settled) {
                return mix(mix(mix(mix(0, changed.to(TimeUnit.NANOSECONDS)), modified.toMillis()), inode), size);
            }
            return NONE;
        } catch (NoSuchFileException e) {
            return ABSENT;
        } catch (IOException | UnsupportedOperationException e) {
            return NONE;
        }
    }

    /** One stamp for some jars and class folders, with all that is in the folders. */
    static long ofAll(List<Path> entries) {
        long all = ABSENT;
        try {
            for (Path file : filesIn(entries)) {
                long stamp = of(file);
                if (stamp == NONE) {
                    return NONE;
                }
                all = mix(mix(all, file.hashCode()), stamp);
            }
            return all;
        } catch (IOException e) {
            return NONE;
        }
    }

    static List<Path> filesIn(List<Path> entries) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path entry : entries) {
            if (!Files.isDirectory(entry)) {
                files.add(entry);
                continue;
            }
            try (Stream<Path> inside = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
                inside.sorted().forEachOrdered(files::add);
            } catch (UncheckedIOException e) {
                throw new IOException(e);
            }
        }
        return files;
    }

    static boolean agree(long earlier, long now) {
        return earlier != NONE && earlier == now;
    }

    private static long mix(long stamp, long part) {
        return Long.rotateLeft((stamp ^ part) * MULTIPLIER, 29);
    }
}

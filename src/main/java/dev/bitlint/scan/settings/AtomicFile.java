package dev.bitlint.scan.settings;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file so that a full disk or a kill leaves either the old content or the new. Permissions and owner stay, and
 * a symlink keeps pointing at its file.
 */
public final class AtomicFile {
    private static final Pattern OPEN_STREAM = Pattern.compile("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+");

    private AtomicFile() {}

    /** Creates or replaces a file, and creates the folders above it. A device, a pipe or an open stream is simply written to. */
    public static void write(Path file, byte[] content) throws IOException {
        if (OPEN_STREAM.matcher(file.normalize().toString()).matches()) {
            // It may lead to a log that the shell has opened, which replacing would destroy.
            Files.write(file, content, StandardOpenOption.APPEND);
        } else if (Files.isRegularFile(file)) {
            swap(file.toRealPath(), null, content);
        } else if (Files.exists(file) || Files.isSymbolicLink(file)) {
            Files.write(file, content);
        } else {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            swap(file, null, content);
        }
    }

    /** Replaces a file that still holds {@code expected}. Returns false, and changes nothing, if it does not. */
    public static boolean replace(Path file, byte[] expected, byte[] content) throws IOException {
        return swap(file.toRealPath(), expected, content);
    }

    private static boolean swap(Path file, byte @Nullable [] expected, byte[] content) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = file.resolveSibling(
                ".bitlint-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    copyAccessRights(file, draft);
                }
                ByteBuffer bytes = ByteBuffer.wrap(content);
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
                channel.force(true);
            }
            if (expected != null && !Arrays.equals(expected, Files.readAllBytes(file))) {
                return false;
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyAccessRights(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(from, PosixFileAttributes.class);
        view.setPermissions(wanted.permissions());
        try {
            view.setGroup(wanted.group());
            view.setOwner(wanted.owner());
        } catch (IOException onlyRootGivesFilesAway) {
            // Whoever may write another's file becomes its owner, as with any editor that saves atomically.
        }
    }
}

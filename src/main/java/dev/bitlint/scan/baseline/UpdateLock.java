package dev.bitlint.scan.baseline;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.function.Supplier;

/** Lets threads and processes take turns at a file. The system frees the lock of a process that is killed. */
final class UpdateLock {
    /** A process holds file locks as a whole, so its threads need a monitor. A literal is one object in all class loaders. */
    private static final Object THREADS = "dev.bitlint: updating a baseline";

    private static final int MOST_ATTEMPTS = 10_000;

    private UpdateLock() {}

    /** The lock is on a file beside {@code file}, which is itself replaced by each update. */
    static <T> T holding(Path file, Supplier<T> update) throws IOException {
        Path real = Files.exists(file) ? file.toRealPath() : file;
        Path folder = Objects.requireNonNull(real.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path lock = folder.resolve(".bitlint-baseline.lock");
        synchronized (THREADS) {
            for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
                try (FileChannel channel = FileChannel.open(
                        lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
                    channel.lock();
                    if (channel.size() == 0) {
                        try {
                            return update.get();
                        } finally {
                            // The byte tells whoever is waiting on the deleted file to open a new one.
                            Files.delete(lock);
                            channel.write(ByteBuffer.allocate(1));
                        }
                    }
                }
            }
        }
        throw new IOException(lock + " is in the way; delete it");
    }
}

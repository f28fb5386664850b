package dev.bitlint.scan.cache;

import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.source.files.Disk;
import dev.bitlint.source.sieve.BadSourceException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The text that a kept verdict is about. It is read only for a baseline or a comparison with git. */
final class KeptText implements Supplier<String> {
    private final Disk disk;
    private final FileState file;
    private @Nullable String text;

    KeptText(Disk disk, FileState file) {
        this.disk = disk;
        this.file = file;
    }

    @Override
    public String get() {
        if (text == null) {
            try {
                text = disk.text(file.path);
            } catch (BadSourceException e) {
                throw new ScanException(file.path + " " + e.getMessage());
            }
            if (Digest.of(text) != file.digest) {
                throw new ScanException(file.path + " changed during the scan; run again");
            }
        }
        return text;
    }
}

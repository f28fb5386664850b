package dev.bitlint.fix;

import dev.bitlint.scan.Workspace;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Applies the fixes of what a scan with the same settings shows: the equivalent ones, and with {@code repair} also
 * those that change behaviour. A file that cannot be fixed is left whole and becomes a problem in the result.
 */
public final class Fixer {
    private Fixer() {}

    /** Replaces the files. Nothing is written until all fixes are worked out. */
    public static FixResult apply(Settings settings, boolean repair) {
        try (Workspace workspace = new Workspace()) {
            return new EditedFiles(settings, repair, workspace::scan)
                    .fix()
                    .save()
                    .result();
        }
    }

    /** Changes nothing, and writes a patch to apply in the working directory. It holds the files' own bytes. */
    public static FixResult diff(Settings settings, boolean repair, OutputStream patch) throws IOException {
        EditedFiles drafts;
        try (Workspace workspace = new Workspace()) {
            drafts = new EditedFiles(settings, repair, workspace::scan).fix();
        }
        Path base = settings.workingDirectory().toRealPath();
        for (EditedFile draft : drafts.all()) {
            patch.write(draft.patch(base));
        }
        patch.flush();
        return drafts.result();
    }
}

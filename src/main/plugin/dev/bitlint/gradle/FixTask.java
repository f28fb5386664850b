package dev.bitlint.gradle;

import dev.bitlint.plugin.Request;
import java.io.File;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Applies the fixes in one source set. Findings that are left fail nothing. */
@UntrackedTask(because = "It rewrites the sources")
public abstract class FixTask extends ScanTask {
    @TaskAction
    public void run() {
        // Gradle does not skip an untracked task for want of sources.
        if (!getSource().isEmpty()) {
            BitlintExtension settings = getSettings().get();
            File patch = settings.getDiff().get() ? new File(getReports().get().getAsFile() + ".patch") : null;
            submit(
                    new Request.Fix(
                            settings.getNoBaseline().get(),
                            settings.getSince().getOrNull(),
                            settings.getRepair().get(),
                            patch,
                            "-Pbitlint.repair"),
                    null);
        }
    }
}

package dev.bitlint.gradle;

import dev.bitlint.plugin.Request;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Accepts today's findings in one source set. All projects share one file. */
@UntrackedTask(because = "It rewrites the baseline")
public abstract class BaselineTask extends ScanTask {
    @TaskAction
    public void run() {
        // Gradle does not skip an untracked task for want of sources.
        if (!getSource().isEmpty()) {
            submit(new Request.Baseline(), null);
        }
    }
}

package dev.bitlint.gradle;

import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Applies the fixes in one source set. Findings that are left fail nothing. */
@UntrackedTask(because = "It rewrites the sources")
public abstract class FixTask extends ScanTask {
    @TaskAction
    public void run() {
        // Gradle does not skip an untracked task for want of sources.
        if (!getSource().isEmpty()) {
            submit(ScanWork.Goal.FIX);
        }
    }
}

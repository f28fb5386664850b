package dev.bitlint.maven;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.ModuleRun;
import dev.bitlint.scan.settings.Settings;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;

/** Accepts today's findings, so that later checks report only new ones. All modules share one file. */
@Mojo(name = "baseline", threadSafe = true)
public final class BaselineMojo extends ScanMojo {
    @Inject
    BaselineMojo(MavenProject project, MavenSession session, Dependencies dependencies) {
        super(project, session, dependencies);
    }

    /** The command line scans tests, and shares the baseline. */
    @Override
    boolean includesTestsByDefault() {
        return true;
    }

    @Override
    void run(List<Settings.Builder> scans, ModuleRun run) throws BuildFailure {
        for (Settings.Builder scan : scans) {
            run.baseline(scan.build());
        }
    }
}

package dev.bitlint.maven;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.Layout;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.Request;
import java.util.Optional;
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
    void run(Layout layout) throws BuildFailure {
        Optional<ModuleResult> result = scan(new Request.Baseline(), layout);
        if (result.isPresent()) {
            result.get().requireNoProblem(layout.top(), this::log);
        }
    }
}

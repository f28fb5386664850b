package dev.bitlint.maven;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.Layout;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.Request;
import java.io.File;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Applies the fixes that change no result. Findings that are left fail nothing, so that every module gets its turn. */
@Mojo(name = "fix", threadSafe = true)
public final class FixMojo extends ScanMojo {
    /** Also applies the fixes that correct a bug, and so change behaviour. */
    @Parameter(property = "bitlint.repair", defaultValue = "false")
    private boolean repair;

    /** Changes no source, and writes target/bitlint/bitlint.patch, to apply at the top of the project. */
    @Parameter(property = "bitlint.diff", defaultValue = "false")
    private boolean diff;

    /** Also fixes the findings that the baseline accepts. */
    @Parameter(property = "bitlint.noBaseline", defaultValue = "false")
    private boolean noBaseline;

    /** A git ref. Only findings on lines changed since the merge base with it are fixed. */
    @Parameter(property = "bitlint.since")
    private @Nullable String since;

    @Inject
    FixMojo(MavenProject project, MavenSession session, Dependencies dependencies) {
        super(project, session, dependencies);
    }

    @Override
    void run(Layout layout) throws BuildFailure {
        File patch = diff ? Reports.folderOf(project).resolve("bitlint.patch").toFile() : null;
        Optional<ModuleResult> result =
                scan(new Request.Fix(noBaseline, since, repair, patch, "-Dbitlint.repair"), layout);
        if (result.isPresent()) {
            result.get().requireNoProblem(layout.top(), this::log);
        }
    }
}

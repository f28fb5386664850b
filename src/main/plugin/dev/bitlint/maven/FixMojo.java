package dev.bitlint.maven;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.ModuleRun;
import dev.bitlint.scan.settings.Settings;
import java.util.List;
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
    void run(List<Settings.Builder> scans, ModuleRun run) throws BuildFailure {
        if (!scans.isEmpty()) {
            run.fix(
                    scans.stream()
                            .map(scan ->
                                    scan.since(since).useBaseline(!noBaseline).build())
                            .toList(),
                    repair,
                    diff ? Reports.folderOf(project).resolve("bitlint.patch") : null,
                    "-Dbitlint.repair");
        }
    }
}

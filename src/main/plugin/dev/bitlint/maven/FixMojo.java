package dev.bitlint.maven;

import dev.bitlint.fix.FixResult;
import dev.bitlint.fix.Fixer;
import dev.bitlint.report.Printable;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.settings.AtomicFile;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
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

    /** A git ref. Only findings on lines changed since the merge base with it are fixed. */
    @Parameter(property = "bitlint.since")
    private @Nullable String since;

    @Inject
    FixMojo(MavenProject project, MavenSession session, Dependencies dependencies) {
        super(project, session, dependencies);
    }

    @Override
    void run(List<Settings.Builder> scans, Path top) throws MojoFailureException {
        if (scans.isEmpty()) {
            return;
        }
        List<FixResult> results = new ArrayList<>();
        Path patchFile = Reports.folderOf(project).resolve("bitlint.patch");
        try {
            ByteArrayOutputStream patch = new ByteArrayOutputStream();
            for (Settings.Builder scan : scans) {
                Settings settings = scan.since(since).build();
                results.add(diff ? Fixer.diff(settings, repair, patch) : Fixer.apply(settings, repair));
            }
            if (patch.size() > 0) {
                AtomicFile.write(patchFile, patch.toByteArray());
                getLog().info("Wrote " + Printable.of(patchFile.toString()));
            } else if (diff) {
                // git refuses an empty patch, and an earlier one no longer fits.
                Files.deleteIfExists(patchFile);
            }
        } catch (IOException e) {
            throw new ScanException("cannot write the patch " + patchFile, e);
        }
        FixResult fixed = FixResult.merge(results);
        if (!diff) {
            log(fixed.remaining(), finding -> false, top);
        }
        getLog().info(fixed.summary(diff, "-Dbitlint.repair"));
        getLog().info(Summary.afterFixes(fixed.remaining(), UNKNOWN_TYPES_ADVICE));
        requireNoProblem(fixed.remaining(), top);
    }
}

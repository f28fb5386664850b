package dev.bitlint.gradle;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.BuildLog;
import dev.bitlint.plugin.Layout;
import dev.bitlint.plugin.ModuleRun;
import dev.bitlint.plugin.Options;
import dev.bitlint.plugin.ReportFolder;
import dev.bitlint.report.Printable;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.gradle.api.GradleException;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.VerificationException;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;

/** Does a task's work, in the process that has bitlint's libraries. */
public abstract class ScanWork implements WorkAction<ScanWork.Parameters> {
    /** Which task asks. */
    public enum Goal {
        CHECK,
        BASELINE,
        FIX
    }

    /** What the task sends. */
    public interface Parameters extends WorkParameters {
        Property<Request> getRequest();
    }

    @Override
    public void execute() {
        try {
            run(getParameters().getRequest().get());
        } catch (BuildFailure e) {
            throw new VerificationException(String.valueOf(e.getMessage()));
        } catch (ScanException e) {
            throw new GradleException(Printable.of(String.valueOf(e.getMessage())));
        }
    }

    private static void run(Request request) throws BuildFailure {
        Request.Folders folders = request.folders();
        Request.Choices choices = request.choices();
        Logger logger = Logging.getLogger(ScanWork.class);
        ModuleRun run = new ModuleRun(
                new Layout(
                        folders.top().toPath(),
                        folders.project().toPath(),
                        folders.output().toPath()),
                new BuildLog(logger::lifecycle, logger::warn, logger::error, logger::debug),
                "");
        Settings.Builder scan = scan(run, request.sources(), choices.options());
        if (request.goal() != Goal.BASELINE) {
            scan.since(choices.since()).useBaseline(!choices.noBaseline());
        }
        switch (request.goal()) {
            case CHECK -> check(run, scan.build(), request);
            case BASELINE -> run.baseline(scan.build());
            case FIX ->
                run.fix(
                        List.of(scan.build()),
                        choices.repair(),
                        choices.diff() ? Path.of(folders.reports() + ".patch") : null,
                        "-Pbitlint.repair");
        }
    }

    private static Settings.Builder scan(ModuleRun run, Request.Sources sources, Options options) {
        String encoding = sources.encoding();
        return run.scan(options, paths(sources.roots()), Set.copyOf(paths(sources.foreign())))
                .sourceRoots(paths(sources.visibleRoots()))
                .classPath(paths(sources.classPath()))
                .release(Settings.release(sources.release()))
                .encoding(encoding == null ? null : Settings.encoding(encoding));
    }

    private static void check(ModuleRun run, Settings scan, Request request) throws BuildFailure {
        Request.Choices choices = request.choices();
        ReportFolder reports =
                new ReportFolder(request.folders().reports().toPath(), Options.formats(choices.formats()));
        ModuleRun.Checked checked = run.check(List.of(scan), choices.failOn(), choices.failOnViolation());
        reports.write(checked.result(), checked.rules(), run.layout().top(), request.task());
        if (!checked.result().findings().isEmpty()) {
            run.log().info().accept(reports.message());
        }
        run.requireNoProblem(checked.result());
        if (checked.violations() > 0) {
            throw BuildFailure.violations(checked.violations(), "gradle bitlintBaseline");
        }
    }

    private static List<Path> paths(List<File> files) {
        return files.stream().map(File::toPath).toList();
    }
}

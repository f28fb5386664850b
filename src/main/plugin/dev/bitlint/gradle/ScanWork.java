package dev.bitlint.gradle;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.BuildLog;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.ModuleRun;
import dev.bitlint.plugin.Options;
import dev.bitlint.plugin.ReportFolder;
import dev.bitlint.plugin.Request;
import dev.bitlint.report.Format;
import dev.bitlint.report.Printable;
import dev.bitlint.scan.settings.ScanException;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.gradle.api.GradleException;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.VerificationException;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;
import org.jspecify.annotations.Nullable;

/** Does a task's work, in the process that has bitlint's libraries. */
public abstract class ScanWork implements WorkAction<ScanWork.Parameters> {
    /** What the task sends. */
    public interface Parameters extends WorkParameters {
        Property<Request> getRequest();

        /** Only a check has them. */
        Property<Reports> getReports();
    }

    /** The reports to write. The category tells them from the others of the build. */
    public record Reports(File folder, List<String> formats, String category) implements Serializable {}

    @Override
    public void execute() {
        try {
            run(getParameters().getRequest().get(), getParameters().getReports().getOrNull());
        } catch (BuildFailure e) {
            throw new VerificationException(String.valueOf(e.getMessage()));
        } catch (ScanException e) {
            throw new GradleException(Printable.of(String.valueOf(e.getMessage())));
        }
    }

    private static void run(Request request, @Nullable Reports reports) throws BuildFailure {
        BuildLog log = ScanWork::log;
        Path top = request.folders().layout().top();
        List<Format> formats = reports == null ? List.of() : Options.formats(reports.formats());
        ModuleResult result = ModuleRun.of(request, /* mayAnalyse= */ true, log);
        if (reports != null) {
            ReportFolder folder = new ReportFolder(reports.folder().toPath(), formats);
            folder.write(result, top, reports.category());
            if (!result.scan().findings().isEmpty()) {
                log.info(folder.message());
            }
        }
        result.requireNoProblem(top, log);
        if (result.violations() > 0) {
            throw BuildFailure.violations(result.violations(), "gradle bitlintBaseline");
        }
    }

    private static void log(BuildLog.Level level, String line) {
        Logger logger = Logging.getLogger(ScanWork.class);
        switch (level) {
            case DEBUG -> logger.debug(line);
            case INFO -> logger.lifecycle(line);
            case WARN -> logger.warn(line);
            case ERROR -> logger.error(line);
        }
    }
}

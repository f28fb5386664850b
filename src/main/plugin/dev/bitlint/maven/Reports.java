package dev.bitlint.maven;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.Format;
import dev.bitlint.report.Report;
import dev.bitlint.scan.settings.AtomicFile;
import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.RuleCatalog;
import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.maven.execution.AbstractExecutionListener;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/**
 * Writes each module's reports to its target/bitlint, and those of the whole build to that of the project where Maven was
 * started. The latter are written anew after each module, since any module may turn out to be the last.
 */
record Reports(MavenSession session, List<Format> formats, Path top) {
    private static final String DEFERRED = Reports.class.getName() + ".deferred";

    static Path folderOf(MavenProject project) {
        return Path.of(project.getBuild().getDirectory(), "bitlint");
    }

    void add(MavenProject project, ScanResult result) {
        new BuildResults(session).put(project, result);
        if (!project.equals(MavenModule.start(session))) {
            write(report(result).withCategory(project.getGroupId() + ":" + project.getArtifactId()), project);
        }
        writeWholeBuild(project);
    }

    /** An aggregator that is not its modules' parent comes after them, and its {@code clean} would delete the reports. */
    void writeWholeBuild(MavenProject current) {
        MavenProject start = MavenModule.start(session);
        boolean startIsToCome = !start.equals(current)
                && session.getProjects().contains(start)
                && session.getResult().getBuildSummary(start) == null;
        if (!startIsToCome) {
            writeWholeBuildNow();
        } else if (session.getRepositorySession().getData().set(DEFERRED, null, true)) {
            writeWholeBuildAtEnd();
        }
    }

    private void writeWholeBuildNow() {
        // Parallel modules have sessions of their own, and may have class loaders of their own, but share the request.
        synchronized (session.getRequest()) {
            new BuildResults(session).merged().ifPresent(all -> write(report(all), MavenModule.start(session)));
        }
    }

    private void writeWholeBuildAtEnd() {
        ExecutionListener next = Objects.requireNonNullElseGet(
                session.getRequest().getExecutionListener(), AbstractExecutionListener::new);
        session.getRequest().setExecutionListener((ExecutionListener) Proxy.newProxyInstance(
                ExecutionListener.class.getClassLoader(),
                new Class<?>[] {ExecutionListener.class},
                (proxy, event, arguments) -> {
                    if (event.getName().equals("sessionEnded")) {
                        try {
                            writeWholeBuildNow();
                        } catch (ScanException e) {
                            session.getResult().addException(e);
                        }
                    }
                    return event.invoke(next, arguments);
                }));
    }

    private Report report(ScanResult result) {
        Path repository = Objects.requireNonNullElse(ProjectFiles.repositoryRoot(top), top);
        return new Report(result, RuleCatalog.all(), top, repository, false, null);
    }

    private void write(Report report, MavenProject project) {
        for (Format format : formats) {
            Path file = folderOf(project).resolve(format.fileName());
            try {
                AtomicFile.write(file, format.render(report));
            } catch (IOException e) {
                throw new ScanException("cannot write the report " + file, e);
            }
        }
    }
}

package dev.bitlint.maven;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.Format;
import dev.bitlint.report.Report;
import dev.bitlint.scan.AtomicFile;
import dev.bitlint.scan.RuleCatalog;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.ScanException;
import dev.bitlint.scan.config.ProjectFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;

/**
 * Writes each module's reports to its target/bitlint, and those of the whole build to that of the project where Maven was
 * started. The latter are written anew after each module, since any module may turn out to be the last.
 */
final class Reports {

    private final Map<String, ScanResult> modules = new TreeMap<>();

    private Reports() {}

    /** The one instance of this build. */
    static Reports of(MavenSession session) {
        SessionData shared = session.getRepositorySession().getData();
        shared.set(Reports.class, null, new Reports());
        return (Reports) shared.get(Reports.class);
    }

    static Path folderOf(MavenProject project) {
        return Path.of(project.getBuild().getDirectory(), "bitlint");
    }

    synchronized void add(
            MavenProject project, ScanResult result, MavenSession session, List<Format> formats, Path top) {
        modules.put(project.getId(), result);
        if (!project.equals(MavenModule.start(session))) {
            Report report = report(result, top);
            write(report.withCategory(project.getGroupId() + ":" + project.getArtifactId()), formats, project);
        }
        writeWholeBuild(session, formats, top);
    }

    /** A module without sources calls this too: an aggregator may come last, just after its {@code clean}. */
    synchronized void writeWholeBuild(MavenSession session, List<Format> formats, Path top) {
        if (!modules.isEmpty()) {

            write(report(Scan.merge(modules.values()), top), formats, MavenModule.start(session));
        }
    }

    private static Report report(ScanResult result, Path top) {
        Path repository = Objects.requireNonNullElse(ProjectFiles.repositoryRoot(top), top);
        return new Report(result, RuleCatalog.all(), top, repository, false, null);
    }

    private static void write(Report report, List<Format> formats, MavenProject project) {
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

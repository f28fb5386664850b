package dev.bitlint.maven;

import dev.bitlint.plugin.BuildFailure;
import dev.bitlint.plugin.Layout;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.ReportFolder;
import dev.bitlint.plugin.Request;
import dev.bitlint.report.Format;
import dev.bitlint.scan.Scan;
import java.io.File;
import java.util.List;
import java.util.Locale;
import javax.inject.Inject;
import org.apache.maven.doxia.sink.Sink;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;
import org.apache.maven.reporting.MavenReport;
import org.apache.maven.reporting.MavenReportException;

/** Adds the HTML report to the module's site. Findings fail nothing. */
@Mojo(name = "report", threadSafe = true)
public final class ReportMojo extends ScanMojo implements MavenReport {
    private File site;

    @Inject
    ReportMojo(MavenProject project, MavenSession session, Dependencies dependencies) {
        super(project, session, dependencies);
        site = new File(project.getBuild().getDirectory(), "site");
    }

    @Override
    void run(Layout layout) throws BuildFailure {
        ModuleResult result = scan(new Request.Check(false, null, null, false), layout)
                .orElseGet(() -> ModuleResult.of(Scan.merge(List.of())));
        new ReportFolder(site.toPath(), List.of(Format.HTML)).write(result, layout.top(), null);
        result.requireNoProblem(layout.top(), this::log);
    }

    /** What maven-site-plugin calls from 3.20 on. */
    public void generate(Sink sink, Locale locale) throws MavenReportException {
        try {
            execute();
        } catch (MojoExecutionException | MojoFailureException e) {
            throw new MavenReportException(e.getMessage(), e);
        }
    }

    @Override
    @SuppressWarnings("deprecation")
    public void generate(org.codehaus.doxia.sink.Sink sink, Locale locale) throws MavenReportException {
        generate((Sink) sink, locale);
    }

    @Override
    public boolean canGenerateReport() {
        return !isSkipped() && !project.getPackaging().equals("pom");
    }

    @Override
    public boolean isExternalReport() {
        return true;
    }

    @Override
    public String getOutputName() {
        return "bitlint";
    }

    @Override
    public String getCategoryName() {
        return CATEGORY_PROJECT_REPORTS;
    }

    @Override
    public String getName(Locale locale) {
        return "bitlint";
    }

    @Override
    public String getDescription(Locale locale) {
        return "Bit-manipulation mistakes.";
    }

    @Override
    public void setReportOutputDirectory(File folder) {
        site = folder;
    }

    @Override
    public File getReportOutputDirectory() {
        return site;
    }
}

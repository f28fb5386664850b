package dev.bitlint.plugin;

import dev.bitlint.report.Format;
import dev.bitlint.report.Report;
import dev.bitlint.scan.settings.AtomicFile;
import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A folder that holds one report in each of some formats. */
public record ReportFolder(Path folder, List<Format> formats) {
    /** The category tells this SARIF report from the others of the build. */
    public void write(ModuleResult result, Path top, @Nullable String category) {
        Path repository = Objects.requireNonNullElse(ProjectFiles.repositoryRoot(top), top);
        Report report = new Report(result.scan(), result.rules(), top, repository, false, category);
        for (Format format : formats) {
            Path file = folder.resolve(format.fileName());
            try {
                AtomicFile.write(file, format.render(report));
            } catch (IOException e) {
                throw new ScanException("cannot write the report " + file, e);
            }
        }
    }

    /** Where the reports are, for the log: the one that people read, if it is among them. */
    public String message() {
        return formats.contains(Format.HTML)
                ? "Report: " + folder.resolve(Format.HTML.fileName())
                : "Reports: " + (formats.isEmpty() ? "none" : folder);
    }
}

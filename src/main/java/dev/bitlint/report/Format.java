package dev.bitlint.report;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** The ways to write a report. */
public enum Format {
    TEXT("bitlint.txt"),
    JSON("bitlint.json"),
    SARIF("bitlint.sarif"),
    GITHUB("bitlint-github.txt"),
    GITLAB("bitlint-gitlab.json"),
    CHECKSTYLE("bitlint-checkstyle.xml"),
    HTML("bitlint.html");

    private final String fileName;

    Format(String fileName) {
        this.fileName = fileName;
    }

    /** The name that users type. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What to call the file in a folder of reports. */
    public String fileName() {
        return fileName;
    }

    /** Writes to {@code out}, which should encode UTF-8, then flushes it and leaves it open. */
    public void write(Report report, Writer out) throws IOException {
        switch (this) {
            case TEXT -> TextReport.write(report, out);
            case JSON -> JsonReport.write(report, out);
            case SARIF -> SarifReport.write(report, out);
            case GITHUB -> GitHubReport.write(report, out);
            case GITLAB -> GitLabReport.write(report, out);
            case CHECKSTYLE -> CheckstyleReport.write(report, out);
            case HTML -> HtmlReport.write(report, out);
        }
        out.flush();
    }
}

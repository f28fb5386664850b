package dev.bitlint.report;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** The ways to write a report. */
public enum Format {
    TEXT("bitlint.txt"),
    CONCISE("bitlint-concise.txt"),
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

    /** What to call the file in a folder of reports. */
    public String fileName() {
        return fileName;
    }

    /** The report in UTF-8. */
    public byte[] render(Report report) {
        StringWriter text = new StringWriter();
        try {
            write(report, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private void write(Report report, Writer out) throws IOException {
        switch (this) {
            case TEXT -> TextReport.write(report, out);
            case CONCISE -> ConciseReport.write(report, out);
            case JSON -> JsonReport.write(report, out);
            case SARIF -> SarifReport.write(report, out);
            case GITHUB -> GitHubReport.write(report, out);
            case GITLAB -> GitLabReport.write(report, out);
            case CHECKSTYLE -> CheckstyleReport.write(report, out);
            case HTML -> HtmlReport.write(report, out);
        }
    }
}

package dev.bitlint.report;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import java.io.IOException;
import java.io.Writer;

/** Workflow commands, which GitHub Actions shows as annotations on the changed lines. */
final class GitHubReport {
    private GitHubReport() {}

    static void write(Report report, Writer out) throws IOException {
        for (Alert alert : Alert.of(report)) {
            Finding finding = alert.finding();
            Region region = finding.region();
            String command = switch (finding.severity()) {
                case ERROR -> "error";
                case WARNING -> "warning";
                case NOTE -> "notice";
            };
            // An annotation can have columns only if it lies on one line.
            String columns = region.line() == region.endLine()
                    ? ",col=" + region.column() + ",endColumn=" + region.endColumn()
                    : "";
            // GitHub places only ten annotations a level, and its log shows nothing of the others but the message.
            String place = Printable.of(alert.path()) + ":" + region.line() + ":" + region.column();
            out.write("::" + command + " file=" + property(alert.path())
                    + ",line=" + region.line() + ",endLine=" + region.endLine() + columns
                    + ",title=" + property("bitlint " + finding.rule())
                    + "::" + data(place + ": " + Reasons.withMessage(finding, "\n")) + "\n");
        }
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(Printable.of(text)).replace(":", "%3A").replace(",", "%2C");
    }
}

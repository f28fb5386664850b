package dev.bitlint.report;

import dev.bitlint.finding.Finding;
import java.io.IOException;
import java.io.Writer;

/** GitLab's Code Quality report. */
final class GitLabReport {
    private GitLabReport() {}

    static void write(Report report, Writer out) throws IOException {
        Json json = new Json(out);
        json.document(() -> json.objects(Alert.of(report), alert -> {
            Finding finding = alert.finding();
            json.put("description", Reasons.withMessage(finding, "; "));
            json.put("check_name", finding.rule());
            json.put("fingerprint", alert.fingerprint());
            json.put(
                    "severity",
                    switch (finding.severity()) {
                        case ERROR -> "critical";
                        case WARNING -> "major";
                        case NOTE -> "info";
                    });
            json.object("location", () -> {
                json.put("path", alert.path());
                json.object("lines", () -> {
                    json.put("begin", finding.region().line());
                    json.put("end", finding.region().endLine());
                });
            });
        }));
    }
}

package dev.bitlint.report;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import java.io.IOException;
import java.io.Writer;

/** One line a finding, in the form that editors and grep take. */
final class ConciseReport {
    private ConciseReport() {}

    static void write(Report report, Writer out) throws IOException {
        for (Finding finding : report.result().findings()) {
            String label = finding.severity().label() + "[" + finding.rule() + "]";
            out.write(path(finding.path()) + ":" + finding.region().line() + ":"
                    + finding.region().column() + ": "
                    + Style.of(finding.severity()).paint(label, report.colour()) + ": "
                    + Printable.of(finding.message()) + "\n");
        }
        for (Problem problem : report.result().problems()) {
            out.write(path(problem.path()) + ":1:1: " + Style.RED.paint("problem", report.colour()) + ": "
                    + Printable.of(problem.message()) + "\n");
        }
    }

    /** A CI runner reads a line that starts with {@code ::} as a command. */
    private static String path(String path) {
        return Printable.of(path.stripLeading().startsWith(":") ? "./" + path : path);
    }
}

package dev.bitlint.report;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import java.io.File;
import java.nio.file.Path;

/** One line of a build log, with the absolute path and position as Maven's compiler gives them, which IDEs link. */
public final class LogLine {
    private LogLine() {}

    /** {@code path:[line,column] severity[rule]: message; evidence; witness; fix}. */
    public static String of(Finding finding, Path workingDirectory) {
        return absolute(finding.path(), workingDirectory)
                + ":[" + finding.region().line() + "," + finding.region().column() + "] "
                + finding.severity().label() + "[" + finding.rule() + "]: "
                + Reasons.withMessage(finding, "; ");
    }

    public static String of(Problem problem, Path workingDirectory) {
        return absolute(problem.path(), workingDirectory) + ": " + Printable.of(problem.message());
    }

    private static String absolute(String path, Path workingDirectory) {
        // Not a Path: that refuses a name which the JVM's locale cannot encode, the very case a problem may report.
        File file = new File(path);
        return Printable.of((file.isAbsolute() ? file : new File(workingDirectory.toFile(), path)).getPath());
    }
}

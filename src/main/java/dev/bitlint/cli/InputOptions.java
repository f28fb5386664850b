package dev.bitlint.cli;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code scan} that have it read something other than the files on disk. */
final class InputOptions {
    static final Path STANDARD_INPUT = Path.of("-");

    @Option(
            names = "--stdin-filename",
            paramLabel = "FILE",
            description = "The file that the text on standard input stands for, when the path is -.")
    @Nullable
    Path stdinName;

    @Option(names = "--staged", description = "Scan the files with staged changes, as they are in git's index.")
    boolean staged;

    /** The paths to scan, with the name that standard input goes by in place of the dash. */
    List<Path> paths(List<Path> given) {
        if (!given.contains(STANDARD_INPUT)) {
            if (stdinName != null) {
                throw new ScanException(
                        "--stdin-filename needs the path -, as in `bitlint scan --stdin-filename " + stdinName + " -`");
            }
            return given;
        } else if (given.size() > 1 || staged) {
            throw new ScanException("- reads one file from standard input, and cannot be given with "
                    + (staged ? "--staged" : "other paths"));
        } else if (stdinName != null && !stdinName.toString().endsWith(".java")) {
            throw new ScanException("--stdin-filename must name a .java file, and not " + stdinName);
        }
        return List.of(Objects.requireNonNullElse(stdinName, Path.of("stdin.java")));
    }

    ScanResult scan(List<Path> given, Settings settings, Shell shell) {
        if (!given.contains(STANDARD_INPUT)) {
            return staged ? Scan.staged(settings) : Scan.run(settings);
        }
        try {
            return Scan.of(shell.in().readAllBytes(), settings);
        } catch (IOException e) {
            throw new ScanException("cannot read standard input", e);
        }
    }
}

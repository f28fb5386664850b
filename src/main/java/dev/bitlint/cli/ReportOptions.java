package dev.bitlint.cli;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.Format;
import dev.bitlint.scan.settings.AtomicFile;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.scan.settings.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which reports to write, and where. */
final class ReportOptions {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Formats.class,
            description = "${COMPLETION-CANDIDATES}. Default: text.")
    String format = "text";

    @Option(names = "--output", paramLabel = "FILE", description = "Write the report here, and not to standard output.")
    Path output = Path.of("-");

    @Option(
            names = "--report",
            paramLabel = "FORMAT=FILE",
            description = "Write a further report from the same scan. Repeatable.")
    List<String> reports = new ArrayList<>();

    @Option(names = "--statistics", description = "Print how many findings each rule has, in place of the findings.")
    boolean statistics;

    /** @param file null for standard output */
    record Destination(Format format, @Nullable Path file) {
        void write(ScanResult result, Settings settings, Shell shell) {
            if (file == null) {
                shell.print(Shell.render(format, result, settings, shell.colour()));
                return;
            }
            try {
                AtomicFile.write(shell.workingDirectory().resolve(file), Shell.render(format, result, settings, false));
            } catch (IOException e) {
                throw new ScanException("cannot write the report " + file, e);
            }
        }
    }

    /** Files come first, so that a closed pipe loses none of them. */
    List<Destination> destinations(Shell shell) {
        List<Destination> all = new ArrayList<>();
        add(all, format, output, shell);
        for (String report : reports) {
            String[] parts = report.split("=", 2);
            if (parts.length < 2 || parts[1].isEmpty()) {
                throw new ScanException(
                        "--report takes FORMAT=FILE, such as sarif=bitlint.sarif, and not `" + report + "`");
            }
            add(all, parts[0], Path.of(parts[1]), shell);
        }
        if (statistics) {
            all.removeIf(destination -> destination.file() == null && destination.format() == Format.TEXT);
            if (all.stream().anyMatch(destination -> destination.file() == null)) {
                throw new ScanException(
                        "--statistics prints to standard output, so send the report to a file with --output");
            }
        }
        return all;
    }

    private static void add(List<Destination> all, String name, Path file, Shell shell) {
        Format format = Spelling.constant("format", name, Format.values());
        if (file.toString().equals("-") || file.toString().equals("/dev/stdout")) {
            all.add(new Destination(format, null));
            return;
        }
        if (file.toString().endsWith(".java")) {
            throw new ScanException("will not write a report over the Java file " + file);
        }
        if (Files.isDirectory(shell.workingDirectory().resolve(file))) {
            throw new ScanException("cannot write the report " + file + ": it is a folder");
        }
        if (all.stream().anyMatch(other -> file.normalize().equals(other.file()))) {
            throw new ScanException("two reports would both be written to " + file);
        }
        all.add(0, new Destination(format, file.normalize()));
    }

    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Spelling.labels(Format.values()).iterator();
        }
    }
}

package dev.bitlint.cli;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.Format;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.AtomicFile;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.ScanException;
import dev.bitlint.scan.Settings;
import dev.bitlint.scan.Spelling;
import dev.bitlint.scan.config.FailOn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "scan", description = "Report the bit-manipulation mistakes in Java sources.")
final class ScanCommand implements Subcommand {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Formats.class,
            description = "${COMPLETION-CANDIDATES}. Default: text.")
    String format = "text";

    @Option(names = "--output", paramLabel = "FILE", description = "Write the report here, and not to standard output.")
    @Nullable
    Path output;

    @Option(
            names = "--report",
            paramLabel = "FORMAT=FILE",
            description = "Write a further report from the same scan. Repeatable.")
    List<String> reports = new ArrayList<>();

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    ScanOptions options = new ScanOptions();

    @Override
    public int run(Shell shell) {
        Format main = Spelling.constant("format", format, Format.values());
        Map<Path, Format> files = files(main, shell);
        ScanResult result;
        FailOn failOn;
        Settings settings;
        try (TerminalProgress progress = new TerminalProgress(shell, options.verbose)) {
            settings = gate.settings(options.settings(shell, progress));
            failOn = gate.failOn(settings);
            result = Scan.run(settings);
        }
        for (Map.Entry<Path, Format> file : files.entrySet()) {
            byte[] report = Shell.render(file.getValue(), result, settings, false);
            try {
                AtomicFile.write(shell.workingDirectory().resolve(file.getKey()), report);
            } catch (IOException e) {
                throw new ScanException("cannot write the report " + file.getKey(), e);
            }
        }
        if (output == null) {
            shell.print(Shell.render(main, result, settings, shell.colour()));
        }
        shell.sayProblems(result, output == null && main == Format.TEXT);
        shell.say(Summary.of(result));
        return Exit.of(result, !failOn.failures(result).isEmpty());
    }

    private Map<Path, Format> files(Format main, Shell shell) {
        Map<Path, Format> files = new LinkedHashMap<>();
        if (output != null) {
            add(files, output, main, shell);
        }
        for (String report : reports) {
            String[] parts = report.split("=", 2);
            if (parts.length < 2 || parts[1].isEmpty()) {
                throw new ScanException(
                        "--report takes FORMAT=FILE, such as sarif=bitlint.sarif, and not `" + report + "`");
            }
            add(files, Path.of(parts[1]), Spelling.constant("format", parts[0], Format.values()), shell);
        }
        return files;
    }

    private static void add(Map<Path, Format> files, Path file, Format format, Shell shell) {
        if (file.toString().endsWith(".java")) {
            throw new ScanException("will not write a report over the Java file " + file);
        }
        if (Files.isDirectory(shell.workingDirectory().resolve(file))) {
            throw new ScanException("cannot write the report " + file + ": it is a folder");
        }
        if (files.put(file.normalize(), format) != null) {
            throw new ScanException("two reports would both be written to " + file);
        }
    }

    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Spelling.labels(Format.values()).iterator();
        }
    }
}

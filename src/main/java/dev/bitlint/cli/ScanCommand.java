package dev.bitlint.cli;

import dev.bitlint.cli.ReportOptions.Destination;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.Format;
import dev.bitlint.report.Statistics;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.config.FailOn;
import dev.bitlint.scan.settings.Settings;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "scan", description = "Report the bit-manipulation mistakes in Java sources.")
final class ScanCommand implements Subcommand {
    @Mixin
    ReportOptions reports = new ReportOptions();

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    ScanOptions options = new ScanOptions();

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Shell given) {
        Shell shell = output.applyTo(given);
        List<Destination> destinations = reports.destinations(shell);
        ScanResult result;
        FailOn failOn;
        Settings settings;
        try (TerminalProgress progress = new TerminalProgress(shell, options.verbose)) {
            settings = gate.settings(options.settings(input.paths(options.paths), shell, progress));
            failOn = gate.failOn(settings);
            result = input.scan(options.paths, settings, shell);
        }
        for (Destination destination : destinations) {
            destination.write(result, settings, shell);
        }
        shell.sayProblems(
                result, destinations.stream().anyMatch(each -> each.file() == null && each.format() == Format.TEXT));
        if (reports.statistics) {
            shell.print(Statistics.of(result));
        }
        output.summarise(Summary.of(result, ScanOptions.FOR_UNKNOWN_TYPES), shell);
        return Exit.of(result, !failOn.failures(result).isEmpty());
    }
}

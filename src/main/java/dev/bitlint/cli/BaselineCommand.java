package dev.bitlint.cli;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.BaselineUpdate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "baseline", description = "Accept today's findings, so that later scans report only new ones.")
final class BaselineCommand implements Subcommand {
    @Mixin
    ScanOptions options = new ScanOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Shell given) {
        Shell shell = output.applyTo(given);
        BaselineUpdate update;
        try (TerminalProgress progress = new TerminalProgress(shell, options.verbose)) {
            update = new BaselineUpdate(options.settings(shell, progress).build());
        }
        ScanResult result = update.result();
        shell.sayProblems(result, false);
        output.summarise(Summary.of(result, ScanOptions.FOR_UNKNOWN_TYPES), shell);
        output.summarise(update.write().message(), shell);
        return Exit.of(result, false);
    }
}

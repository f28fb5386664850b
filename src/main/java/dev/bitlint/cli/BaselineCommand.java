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

    @Override
    public int run(Shell shell) {
        BaselineUpdate update;
        try (TerminalProgress progress = new TerminalProgress(shell, options.verbose)) {
            update = new BaselineUpdate(options.settings(shell, progress).build());
        }
        ScanResult result = update.result();
        shell.sayProblems(result, false);
        shell.say(Summary.of(result, ScanOptions.FOR_UNKNOWN_TYPES));
        shell.say(update.write().message());
        return Exit.of(result, false);
    }
}

package dev.bitlint.cli;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.fix.FixResult;
import dev.bitlint.fix.Fixer;
import dev.bitlint.report.Format;
import dev.bitlint.report.Summary;
import dev.bitlint.scan.config.FailOn;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "fix", description = "Apply the fixes that change no result.")
final class FixCommand implements Subcommand {
    @Option(names = "--diff", description = "Print a patch, and change nothing.")
    boolean diff;

    @Option(names = "--repair", description = "Also apply the fixes that correct a bug, and so change behaviour.")
    boolean repair;

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    ScanOptions options = new ScanOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Shell given) {
        Shell shell = output.applyTo(given);
        FixResult fixed;
        FailOn failOn;
        Settings settings;
        ByteArrayOutputStream patch = new ByteArrayOutputStream();
        try (TerminalProgress progress = new TerminalProgress(shell, options.verbose)) {
            settings = gate.settings(options.settings(shell, progress));
            failOn = gate.failOn(settings);
            fixed = diff ? Fixer.diff(settings, repair, patch) : Fixer.apply(settings, repair);
        } catch (IOException e) {
            throw new ScanException("cannot make the patch", e);
        }
        ScanResult left = fixed.remaining();
        shell.print(diff ? patch.toByteArray() : Shell.render(Format.TEXT, left, settings, shell.colour()));
        shell.sayProblems(left, !diff);
        output.summarise(fixed.summary(diff, "--repair"), shell);
        output.summarise(Summary.afterFixes(left, ScanOptions.FOR_UNKNOWN_TYPES), shell);
        return Exit.of(left, diff ? patch.size() > 0 : !failOn.failures(left).isEmpty());
    }
}

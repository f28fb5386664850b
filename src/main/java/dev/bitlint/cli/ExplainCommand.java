package dev.bitlint.cli;

import dev.bitlint.report.RulePage;
import dev.bitlint.scan.settings.RuleCatalog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Print a rule's page.")
final class ExplainCommand implements Subcommand {
    @Parameters(paramLabel = "RULE", completionCandidates = RuleIds.class, description = "An id from `bitlint rules`.")
    String rule = "";

    @Override
    public int run(Shell shell) {
        shell.print(RulePage.text(RuleCatalog.describe(rule), shell.colour()));
        return Exit.CLEAN;
    }
}

package dev.bitlint.cli;

import dev.bitlint.report.RulePage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Print a rule's page.")
final class ExplainCommand implements Subcommand {
    @Parameters(paramLabel = "RULE", completionCandidates = RuleIds.class, description = "An id from `bitlint rules`.")
    String rule = "";

    @Mixin
    RuleJarOption ruleJars = new RuleJarOption();

    @Override
    public int run(Shell shell) {
        shell.print(RulePage.text(ruleJars.catalog(shell).describe(rule), shell.colour()));
        return Exit.CLEAN;
    }
}

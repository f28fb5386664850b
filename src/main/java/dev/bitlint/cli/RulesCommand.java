package dev.bitlint.cli;

import dev.bitlint.finding.RuleDescription;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "rules", description = "List the rules.")
final class RulesCommand implements Subcommand {
    @Mixin
    RuleJarOption ruleJars = new RuleJarOption();

    @Override
    public int run(Shell shell) {
        List<RuleDescription> rules = ruleJars.catalog(shell).descriptions();
        int width = rules.stream().mapToInt(rule -> rule.id().length()).max().orElse(0) + 2;
        shell.print(rules.stream()
                .map(rule -> rule.id() + " ".repeat(width - rule.id().length()) + rule.summary()
                        + (rule.enabledByDefault() ? "" : " (off by default)") + "\n")
                .collect(Collectors.joining()));
        return Exit.CLEAN;
    }
}

package dev.bitlint.cli;

import dev.bitlint.scan.settings.RuleCatalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The only way by which the command line loads code. */
final class RuleJarOption {
    @Option(
            names = "--rule-jar",
            paramLabel = "JAR",
            description = "Also use the rules in this jar, whose code is run. Repeatable.")
    List<Path> jars = new ArrayList<>();

    RuleCatalog catalog(Shell shell) {
        return RuleCatalog.withJars(
                jars.stream().map(shell.workingDirectory()::resolve).toList());
    }
}

package dev.bitlint.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code bitlint} command without its subcommands, each of which takes Picocli a while to read. */
@Command(
        name = "bitlint",
        description = "Finds bit-manipulation mistakes in Java.",
        scope = ScopeType.INHERIT,
        abbreviateSynopsis = true,
        sortOptions = false)
class TopCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Print this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Print the version.")
    boolean version;
}

package dev.bitlint.cli;

import dev.bitlint.lsp.Server;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.settings.Settings;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
        name = "server",
        description = "Serve an editor over the Language Server Protocol.",
        modelTransformer = ServerCommand.WithoutBatchOptions.class)
final class ServerCommand implements Subcommand {
    /** The editor names the files, which are checked one at a time. */
    static final class WithoutBatchOptions implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            command.remove(command.positionalParameters().get(0));
            Stream.of("--threads", "--verbose", "--no-cache")
                    .map(command::findOption)
                    .forEach(command::remove);
            return command;
        }
    }

    @Mixin
    ScanOptions options = new ScanOptions();

    @Option(names = "--stdio", description = "Use standard input and output, as it does anyway. Some editors add this.")
    boolean stdio;

    @Override
    public int run(Shell shell) {
        Engine.preloadAll();
        PrintStream systemOut = System.out;
        // A team's rule may print, and one stray byte would break the protocol.
        System.setOut(shell.err());
        try {
            Settings.Builder settings = options.settings(List.of(), shell, (done, total) -> {});
            // The protocol asks for 1 after an end without a shutdown.
            return Server.run(shell.in(), shell.out(), settings) ? Exit.CLEAN : Exit.FINDINGS;
        } finally {
            System.setOut(systemOut);
        }
    }
}

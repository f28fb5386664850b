package dev.bitlint.cli;

import dev.bitlint.report.Report;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Spelling;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. */
@Command(
        subcommands = {
            ScanCommand.class,
            FixCommand.class,
            BaselineCommand.class,
            RulesCommand.class,
            ExplainCommand.class,
            ServerCommand.class
        })
public final class Main extends TopCommand {
    public static void main(String[] arguments) {
        Shell shell = Shell.ofProcess();
        if (isScan(arguments) && !mayBeCached(shell, arguments)) {
            Engine.preload();
        }
        // Picocli would otherwise load classes for types of option that bitlint does not have.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        int exit = run(shell, arguments);
        // A JVM that cannot start also exits with 1. The launchers tell the two apart by asking for another code.
        System.exit(exit == Exit.FINDINGS ? Integer.getInteger("bitlint.findingsExitCode", exit) : exit);
    }

    static int run(Shell shell, String... arguments) {
        try {
            CommandLine line = isScan(arguments)
                    ? new CommandLine(new TopCommand()).addSubcommand(new ScanCommand())
                    : new CommandLine(new Main());
            // A name that starts with @ is a file to scan, and not a list of further arguments.
            line.setExpandAtFiles(false);
            String[] words = withHelpAsFlag(arguments);
            if (words.length > 0 && !words[0].startsWith("-")) {
                requireCommand(words[0], List.copyOf(line.getSubcommands().keySet()), shell);
            }
            return dispatch(shell, line.parseArgs(words));
        } catch (ParameterException e) {
            shell.say("bitlint: " + e.getMessage());
            UnmatchedArgumentException.printSuggestions(e, shell.err());
            shell.say("Try `" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
        } catch (RuntimeException | Error e) {
            shell.say("bitlint: " + explanation(e));
            if (List.of(arguments).contains("--verbose")) {
                TerminalProgress.printTrace(e, shell);
            }
        }
        return Exit.STOPPED;
    }

    /** A scan that finds all its results in the cache needs no parser. */
    private static boolean mayBeCached(Shell shell, String[] arguments) {
        Path cache = shell.cache();
        return cache != null && !List.of(arguments).contains("--no-cache") && Files.isDirectory(cache);
    }

    private static boolean isScan(String[] arguments) {
        return arguments.length > 0 && arguments[0].equals("scan");
    }

    /** Reads {@code help scan} as {@code scan --help}. */
    private static String[] withHelpAsFlag(String[] arguments) {
        return arguments.length > 0 && arguments[0].equals("help")
                ? Stream.concat(Stream.of(arguments).skip(1), Stream.of("--help"))
                        .toArray(String[]::new)
                : arguments;
    }

    private static void requireCommand(String word, List<String> commands, Shell shell) {
        if (!commands.contains(word)) {
            throw new ScanException(
                    Files.exists(shell.workingDirectory().resolve(word))
                            ? "a command must come before the path, as in `bitlint scan " + word + "`"
                            : Spelling.unknown("command", word, commands));
        }
    }

    private static int dispatch(Shell shell, ParseResult parsed) {
        ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        CommandLine command = last.commandSpec().commandLine();
        if (parsed.isVersionHelpRequested()) {
            shell.print("bitlint " + Report.toolVersion() + "\n");
        } else if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested()) {
            shell.print(command.getUsageMessage(shell.colour() ? Ansi.ON : Ansi.OFF));
        } else if (command.getCommand() instanceof Subcommand subcommand) {
            return subcommand.run(shell);
        } else {
            shell.err().print(command.getUsageMessage(Ansi.OFF));
            return Exit.STOPPED;
        }
        return Exit.CLEAN;
    }

    private static String explanation(Throwable failure) {
        if (failure instanceof ScanException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof InvalidPathException invalid) {
            return "cannot use the path " + invalid.getInput() + ": " + invalid.getReason();
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return "ran out of memory; allow more, as with BITLINT_OPTS=-Xmx2g, or use fewer --threads";
            }
        }
        return "crashed with " + failure + "; --verbose prints the stack trace";
    }
}

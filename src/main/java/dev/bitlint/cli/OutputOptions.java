package dev.bitlint.cli;

import dev.bitlint.scan.settings.Spelling;
import java.util.Iterator;
import picocli.CommandLine.Option;

/** The flags that say how much a command prints, and whether in colour. */
final class OutputOptions {
    enum Colour {
        AUTO,
        ALWAYS,
        NEVER
    }

    @Option(
            names = {"-q", "--quiet"},
            description = "Print no summary and no progress bar.")
    boolean quiet;

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            completionCandidates = Colours.class,
            description = "${COMPLETION-CANDIDATES}. Default: auto.")
    String colour = "auto";

    Shell applyTo(Shell shell) {
        Colour when = Spelling.constant("--color value", colour, Colour.values());
        return new Shell(
                shell.workingDirectory(),
                shell.in(),
                shell.out(),
                shell.err(),
                when == Colour.AUTO ? shell.colour() : when == Colour.ALWAYS,
                shell.interactive() && !quiet,
                shell.cache());
    }

    void summarise(String line, Shell shell) {
        if (!quiet) {
            shell.say(line);
        }
    }

    static final class Colours implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Spelling.labels(Colour.values()).iterator();
        }
    }
}

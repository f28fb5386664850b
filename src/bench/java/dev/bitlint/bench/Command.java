package dev.bitlint.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A whole process to time.
 *
 * @param exits the exit codes of a run that did its work
 * @param outcome says in a few words what a run found, from all that it printed
 * @param preparation what to do before each run, which is not timed
 */
record Command(
        String name,
        Path directory,
        List<String> arguments,
        Map<String, String> environment,
        Set<Integer> exits,
        UnaryOperator<String> outcome,
        Step preparation) {
    interface Step {
        void run() throws IOException;
    }

    Command(
            String name,
            Path directory,
            List<String> arguments,
            Map<String, String> environment,
            Set<Integer> exits,
            UnaryOperator<String> outcome) {
        this(name, directory, arguments, environment, exits, outcome, () -> {});
    }

    Command after(Step step) {
        return new Command(name, directory, arguments, environment, exits, outcome, step);
    }

    /** A command that must exit with 0. */
    static Command of(String name, Path directory, List<String> arguments, UnaryOperator<String> outcome) {
        return new Command(name, directory, arguments, Map.of(), Set.of(0), outcome);
    }

    static String lastLine(String output) {
        return output.strip().lines().reduce("", (earlier, later) -> later);
    }
}

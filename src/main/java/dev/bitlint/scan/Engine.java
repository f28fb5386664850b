package dev.bitlint.scan;

import dev.bitlint.rules.Rule;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Runs rules on files. Calls share nothing, so several may run at once. */
@SuppressWarnings("DoNotCallSuggester")
public final class Engine {
    private Engine() {}

    /** Passes the sink one result for every file, one at a time and in any order. */
    public static void analyse(List<Path> files, EngineOptions options, List<Rule> rules, Consumer<FileResult> sink) {
        analyse(files, Map.of(), options, rules, sink);
    }

    /** The same, with the overlay's text in place of what those files hold on disk. */
    public static void analyse(
            List<Path> files,
            Map<Path, String> overlay,
            EngineOptions options,
            List<Rule> rules,
            Consumer<FileResult> sink) {
        throw new UnsupportedOperationException("the engine is not built yet");
    }

    /** Why the text is not Java, with the line, if it is not. */
    public static Optional<String> syntaxError(String text, OptionalInt release) {
        throw new UnsupportedOperationException("the engine is not built yet");
    }
}

package dev.bitlint.scan.cache;

import dev.bitlint.api.Rule;
import dev.bitlint.finding.FileResult;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.engine.EngineOptions;
import dev.bitlint.source.files.Disk;
import dev.bitlint.source.files.Root;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Files to analyse with one set of rules. Paths are absolute and normalised.
 *
 * @param roots source roots to resolve against besides those of the files and the options
 * @param identity says in any words all else that verdicts depend on: the contracts, and what {@code judge} heeds
 */
public record Task(
        List<Path> files,
        Disk disk,
        Set<Root> roots,
        EngineOptions options,
        List<Rule> rules,
        String identity,
        Function<FileResult, Verdict> judge,
        BooleanSupplier isCancelled) {
    /** Hears of each file, one at a time and in any order. */
    public interface Sink {
        /**
         * Takes what became of a file.
         *
         * @param text that of the file, which may be asked for if it has findings
         * @param cause the crash behind the verdict's problem, if there was one
         */
        void accept(Path file, Verdict verdict, Supplier<String> text, @Nullable Throwable cause);
    }

    /** The same task on other files, or on another state of them. */
    public Task on(List<Path> others, Disk state, Set<Root> furtherRoots) {
        return new Task(others, state, furtherRoots, options, rules, identity, judge, isCancelled);
    }

    /** Tasks with one key can share results, as long as the files, the roots and the build stay the same. */
    String key() {
        StringBuilder key = new StringBuilder(identity);
        for (Rule rule : rules) {
            key.append('\n').append(rule.id());
        }
        for (Object part : List.of(
                options.workingDirectory(),
                options.encoding(),
                options.release(),
                options.classPath(),
                Engine.isGated(options))) {
            key.append('\n').append(part);
        }
        return key.toString();
    }
}

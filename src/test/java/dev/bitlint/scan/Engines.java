package dev.bitlint.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Finding;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.engine.EngineOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Calls the engine and gathers what it says. */
public final class Engines {
    private Engines() {}

    static EngineOptions options(int threads, boolean skipping) {
        return options(Path.of("").toAbsolutePath(), List.of(), threads, skipping, Contracts.shipped());
    }

    public static EngineOptions options(
            Path folder, List<Path> classPath, int threads, boolean skipping, Contracts contracts) {
        return new EngineOptions(
                StandardCharsets.UTF_8,
                OptionalInt.empty(),
                classPath,
                List.of(),
                threads,
                skipping,
                folder,
                contracts);
    }

    static List<Path> javaFiles(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    /** One for each file, in the order of their paths. */
    static List<FileResult> results(
            List<Path> files, Map<Path, String> overlay, EngineOptions options, List<Rule> rules) {
        List<FileResult> results = new ArrayList<>();
        Engine.analyse(files, overlay, options, rules, results::add);
        results.sort(Comparator.comparing(FileResult::file));
        assertEquals(
                files.stream().sorted().toList(),
                results.stream().map(FileResult::file).toList());
        return results;
    }

    /** What one rule says of one file. */
    public static List<String> messages(Path file, Rule rule) {
        return results(List.of(file), Map.of(), options(1, true), List.of(rule)).get(0).findings().stream()
                .map(Finding::message)
                .toList();
    }

    static Rule rule(Subscription subscription, Consumer<Routine> action) {
        return new Rule() {
            @Override
            public String id() {
                return "test";
            }

            @Override
            public List<Subscription> subscriptions() {
                return List.of(Subscription.routine().containing(subscription));
            }

            @Override
            public void check(Node node, Check check) {
                action.accept(node.routine());
            }
        };
    }
}

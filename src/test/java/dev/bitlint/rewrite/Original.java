package dev.bitlint.rewrite;

import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Finding;
import dev.bitlint.fixtures.Batch;
import dev.bitlint.fixtures.Fixture;
import dev.bitlint.fixtures.FixturesTest;
import dev.bitlint.fixtures.RuleSet;
import dev.bitlint.fixtures.Source;
import dev.bitlint.scan.settings.RuleCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A file of a fixture, as it is written. */
record Original(Fixture fixture, Path file, Source source, List<Finding> findings) {
    static List<Original> selected() throws IOException {
        Map<Path, Fixture> files = new LinkedHashMap<>();
        Fixture.selected(FixturesTest.ROOT)
                .forEach(fixture -> fixture.sources().forEach(file -> files.put(file, fixture)));
        List<String> texts = new ArrayList<>();
        for (Path file : files.keySet()) {
            texts.add(Files.readString(file));
        }
        var sources = new Batch().analyse(texts).iterator();
        Map<Path, FileResult> results = scan(files);
        List<Original> originals = new ArrayList<>();
        files.forEach((file, fixture) ->
                originals.add(new Original(fixture, file, sources.next(), RuleSet.findings(results.get(file)))));
        return originals;
    }

    /** Scans each file with the rules of its fixture, in one scan for each set of rules. */
    static Map<Path, FileResult> scan(Map<Path, Fixture> files) {
        Map<Path, FileResult> results = new HashMap<>();
        files.keySet().stream()
                .collect(Collectors.groupingBy(file ->
                        RuleSet.including(RuleCatalog.builtIn(), files.get(file).rule())))
                .forEach((rules, group) -> results.putAll(rules.scan(group)));
        return results;
    }

    String name() {
        return (fixture.isQuiet() ? fixture.name() : fixture.name() + "/" + file.getFileName()).replace(".java", "");
    }

    boolean isAfter() {
        return file.equals(fixture.after());
    }
}

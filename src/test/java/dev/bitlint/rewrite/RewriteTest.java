package dev.bitlint.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Finding;
import dev.bitlint.fixtures.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A verdict does not depend on spelling. The README of test-fixtures says how this is measured. */
class RewriteTest {
    private static final Path OUTPUT = Path.of("target", "rewrite");
    private static final String GROUPING_RULE = "bit-precedence";

    private record Outcome(Variant variant, List<String> before, List<String> after) {
        boolean isKept() {
            return before.equals(after);
        }
    }

    @Test
    void editsKeepVerdicts(@TempDir Path folder) throws IOException {
        List<Edit> edits = Edit.selected();
        List<Outcome> outcomes = scan(Variant.of(Original.selected(), edits), folder);
        writeOut(outcomes.stream().filter(outcome -> !outcome.isKept()).toList());

        StringBuilder table = new StringBuilder("%-16s %8s %6s %7s\n".formatted("edit", "variants", "kept", "share"));
        List<String> tooLow = new ArrayList<>();
        for (Edit edit : edits) {
            List<Outcome> own = outcomes.stream()
                    .filter(outcome -> outcome.variant().edit() == edit)
                    .toList();
            long kept = own.stream().filter(Outcome::isKept).count();
            boolean isLow = 100 * kept < (long) edit.leastPercentKept() * own.size();
            String share = own.isEmpty() ? "-" : String.format(Locale.ROOT, "%.1f%%", 100.0 * kept / own.size());
            table.append("%-16s %8d %6d %7s%s\n"
                    .formatted(
                            edit.id(),
                            own.size(),
                            kept,
                            share,
                            isLow ? "  below " + edit.leastPercentKept() + "%" : ""));
            if (isLow) {
                tooLow.add(edit.id());
            }
            assertTrue(!own.isEmpty() || System.getProperty("fixtures") != null, edit.id() + " changes no fixture");
        }
        System.out.println(table + "Changed verdicts: " + OUTPUT.resolve("changed.txt"));

        assertEquals(List.of(), tooLow, "edits that change too many verdicts");
    }

    private static List<Outcome> scan(List<Variant> variants, Path folder) throws IOException {
        List<List<Path>> written = new ArrayList<>();
        Map<Path, Fixture> files = new HashMap<>();
        for (Variant variant : variants) {
            List<Path> own = variant.writeUnder(folder);
            own.forEach(file -> files.put(file, variant.original().fixture()));
            written.add(own);
        }
        Map<Path, FileResult> results = Original.scan(files);
        List<Outcome> outcomes = new ArrayList<>();
        for (Variant variant : variants) {
            List<FileResult> own =
                    written.get(outcomes.size()).stream().map(results::get).toList();
            List<String> after =
                    new ArrayList<>(verdict(variant, own.stream().flatMap(result -> result.findings().stream())));
            own.stream()
                    .filter(result -> result.problem() != null)
                    .forEach(result ->
                            after.add("not analysed: " + result.problem().message()));
            outcomes.add(new Outcome(variant, verdict(variant, variant.original().findings().stream()), after));
        }
        return outcomes;
    }

    private static List<String> verdict(Variant variant, Stream<Finding> findings) {
        return findings.filter(
                        finding -> !(variant.settlesGrouping() && finding.rule().equals(GROUPING_RULE)))
                .map(finding -> finding.rule() + " " + finding.severity().name().toLowerCase(Locale.ROOT))
                .sorted()
                .toList();
    }

    private static void writeOut(List<Outcome> changed) throws IOException {
        try (Stream<Path> old = Files.walk(Files.createDirectories(OUTPUT))) {
            for (Path path : old.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        List<String> lines = new ArrayList<>();
        for (Outcome outcome : changed) {
            lines.add(outcome.variant().writeUnder(OUTPUT).get(0) + ": " + outcome.before() + " -> " + outcome.after());
        }
        Files.write(Files.createDirectories(OUTPUT).resolve("changed.txt"), lines);
    }
}

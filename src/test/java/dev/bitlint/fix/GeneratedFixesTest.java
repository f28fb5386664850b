package dev.bitlint.fix;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds fixes in random surroundings to what the JVM does. {@code -Dfixes.count} and {@code -Dfixes.seed} vary it. */
class GeneratedFixesTest {
    private static final int COUNT = Integer.getInteger("fixes.count", 60);
    private static final long SEED = Long.getLong("fixes.seed", 1);
    private static final int BATCH = 200;

    @TempDir
    Path folder;

    @Test
    void equivalentFixesChangeNothing() throws IOException {
        Set<String> untried = rulesWithEquivalentFixes();
        untried.removeAll(tryOut(Fixable.EQUIVALENT, false, COUNT));
        assertEquals(Set.of(), untried, "Fixable has no code that these rules fix");
    }

    @Test
    void repairsCompileAndKeepGuardsAndEffects() throws IOException {
        tryOut(Fixable.REPAIRABLE, true, COUNT / 2);
    }

    /** Gives the rules whose fixes were applied. */
    private Set<String> tryOut(List<Fixable> kinds, boolean repair, int count) throws IOException {
        Random random = new Random(SEED);
        Javac javac = new Javac();
        Set<String> rules = new TreeSet<>();
        List<String> faults = new ArrayList<>();
        int fixes = 0;
        int specimens = 0;
        while (fixes < count) {
            List<String> batch = IntStream.range(specimens, specimens + BATCH)
                    .mapToObj(at -> SpecimenWriter.write(random, kinds.get(at % kinds.size())))
                    .toList();
            FixTrial trial = new FixTrial(javac, folder, batch, repair);
            assertTrue(trial.fixes() > BATCH / 10, "too few fixes to test: " + trial.fixes());
            faults.addAll(repair ? trial.lostEffects() : trial.differences());
            rules.addAll(trial.rulesWithFixes());
            fixes += trial.fixes();
            specimens += BATCH;
        }
        System.out.printf(
                "seed %d: %d fixes in %d specimens, %d faults; %s%n", SEED, fixes, specimens, faults.size(), rules);
        assertTrue(faults.isEmpty(), () -> String.join("\n", faults));
        return rules;
    }

    private static Set<String> rulesWithEquivalentFixes() throws IOException {
        Set<String> rules = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("test-fixtures"))) {
            for (Path listing :
                    files.filter(file -> file.endsWith("findings.txt")).toList()) {
                for (String finding : Files.readString(listing).split("\n(?=\\d)", -1)) {
                    if (finding.contains("\n  fix: equivalent")) {
                        rules.add(finding.split("[ :]+", -1)[4]);
                    }
                }
            }
        }
        return rules;
    }
}

package dev.bitlint.scan.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.Workspace;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cache never changes a result. {@code -Dbitlint.seeds=200} tries harder. */
class RandomChangesTest {
    private static final int CHANGES = 60;

    static LongStream seeds() {
        // Seed 13 gives two roots a class of one name, and a third file's callers lead from one root to the other.
        return LongStream.concat(LongStream.range(0, Long.getLong("bitlint.seeds", 2)), LongStream.of(13));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyWarmScanIsAsAColdOne(long seed, @TempDir Path folder, @TempDir Path cache) throws IOException {
        RandomProject project = new RandomProject(folder, seed);
        Settings cold = Settings.in(folder).threads(1).build();
        Settings cached = Settings.in(folder).threads(2).cache(cache).build();
        Set<ScanResult> seen = new HashSet<>();
        try (Workspace workspace = new Workspace()) {
            for (int round = 0; round < CHANGES; round++) {
                String change = project.change();
                if (round % 7 == 0) {
                    change += ", and " + project.change();
                }
                ScanResult expected = Scan.run(cold);
                assertEquals(expected, Scan.run(cached), "from the cache folder, after " + change);
                assertEquals(expected, workspace.scan(cold, Map.of()), "from memory, after " + change);
                seen.add(expected);
            }
        }
        assertTrue(seen.size() > CHANGES / 10, "the changes must matter");
    }
}

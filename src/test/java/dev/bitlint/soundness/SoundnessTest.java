package dev.bitlint.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random methods are compiled and run, and every value seen must lie within what the analysis claimed. For a long run
 * set {@code -Dsoundness.methods=100000}; {@code -Dsoundness.seed} is the number of the first class.
 */
class SoundnessTest {
    private static final int METHODS = Integer.getInteger("soundness.methods", 300);
    private static final int FIRST_SEED = Integer.getInteger("soundness.seed", 0);
    private static final int METHODS_IN_A_CLASS = 20;
    private static final int MOST_VIOLATIONS = 20;
    private static final Path KEPT = Path.of("target", "soundness");

    @Test
    void everyValueSeenWasClaimed(@TempDir Path folder) throws IOException {
        Javac javac = new Javac();
        List<String> violations = new ArrayList<>();
        long values = 0;
        long written = 0;
        long reached = 0;
        long narrowed = 0;
        int methods = 0;
        for (int seed = FIRST_SEED; methods < METHODS && violations.size() < MOST_VIOLATIONS; seed++) {
            boolean isProgram = seed % 2 == 1;
            Probes probes = ClassWriter.write("Sample", seed, METHODS_IN_A_CLASS, isProgram);
            Optional<String> violation;
            try {
                Trial trial = new Trial(probes, isProgram, folder);
                violation = trial.run(javac.compile(probes.reporting()), "Sample");
                values += trial.values();
                written += probes.spans().size();
                reached += trial.reached();
                narrowed += trial.narrowed();
            } catch (AssertionError notAnalysed) {
                violation = Optional.of(" " + notAnalysed);
            }
            if (violation.isPresent()) {
                Path kept = Files.createDirectories(KEPT).resolve("Seed" + seed + ".java");
                violations.add(Files.writeString(kept, probes.plain()) + ":" + violation.get());
            }
            methods += METHODS_IN_A_CLASS;
        }
        System.out.printf(
                "%d methods, %d of %d expressions reached, %d of them with a claim, %d values checked%n",
                methods, reached, written, narrowed, values);
        assertEquals("", String.join("\n", violations));
        assertTrue(reached > 10L * methods && narrowed > reached / 3, "the run shows too little");
    }
}

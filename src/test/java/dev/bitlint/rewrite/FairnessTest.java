package dev.bitlint.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.fixtures.Batch;
import dev.bitlint.fixtures.Behaviour;
import dev.bitlint.fixtures.Javac;
import dev.bitlint.fixtures.Program;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Every variant that {@link RewriteTest} scans compiles, and behaves as its original does. */
class FairnessTest {
    /** Two boundaries, and inputs at random. */
    private static final List<Integer> INPUTS = List.of(1, 2, 20, 21, 22, 23);

    private final PrintStream console = System.out;

    /** Some fixtures print. */
    @BeforeEach
    void silence() {
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    }

    @AfterEach
    void restore() {
        System.setOut(console);
    }

    @Test
    void variantsCompileAndBehaveTheSame() throws IOException {
        List<Original> originals = Original.selected().stream()
                .filter(original -> Javac.compilesHere(original.source().text()))
                .toList();
        List<Variant> variants = Variant.of(originals, Edit.selected());
        List<Batch.Unit> units = new ArrayList<>();
        originals.forEach(original -> units.add(
                new Batch.Unit(original.name(), List.of(original.source().text()))));
        variants.forEach(variant -> units.add(variant.unit()));
        var programs = new Batch().runnable(units, Surroundings.LIBRARY).iterator();

        Map<Path, Map<String, String>> expected = new HashMap<>();
        originals.forEach(original -> expected.put(original.file(), repeatableCalls(original, programs.next())));
        List<String> differences = new ArrayList<>();
        for (Variant variant : variants) {
            Program program = programs.next();
            Map<String, String> before = expected.get(variant.original().file());
            Map<String, String> after =
                    before.isEmpty() ? before : Behaviour.sample(program, INPUTS, variant::inOldNames);
            before.keySet().stream()
                    .filter(call -> !before.get(call).equals(after.get(call)))
                    .findFirst()
                    .ifPresent(call -> differences.add("%s: %s\n  before: %s\n  after:  %s"
                            .formatted(variant.name(), call, before.get(call), after.get(call))));
        }
        assertEquals("", String.join("\n", differences));
    }

    /** Code that reads a clock does not agree with itself, and Unsafe at a random address would end the JVM. */
    private static Map<String, String> repeatableCalls(Original original, Program program) {
        if (original.source().text().contains("sun.misc.Unsafe")) {
            return Map.of();
        }
        Map<String, String> calls = Behaviour.sample(program, INPUTS, Batch::unqualified);
        Map<String, String> again = Behaviour.sample(program.copy(), INPUTS, Batch::unqualified);
        Set<String> erratic = calls.keySet().stream()
                .filter(call -> !calls.get(call).equals(again.get(call)))
                .map(FairnessTest::method)
                .collect(Collectors.toSet());
        calls.keySet().removeIf(call -> erratic.contains(method(call)));
        return calls;
    }

    private static String method(String call) {
        return call.substring(0, call.lastIndexOf('#'));
    }
}

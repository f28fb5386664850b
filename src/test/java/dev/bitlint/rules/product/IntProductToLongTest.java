package dev.bitlint.rules.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.finding.Finding;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.engine.EngineOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntProductToLongTest {
    @Test
    void learnsFromAnotherCallThatAMissingMethodTakesALong(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Alarm.java"), """
                class Alarm {
                    void set(missing.Timer timer, int seconds, int minutes) {
                        timer.delay(seconds * 1000);
                        timer.repeat(minutes * 60_000);
                    }

                    void setExactly(missing.Timer timer, long millis) {
                        timer.delay(millis);
                    }
                }
                """);
        EngineOptions options = new EngineOptions(
                StandardCharsets.UTF_8,
                OptionalInt.empty(),
                List.of(),
                List.of(),
                1,
                true,
                folder,
                Contracts.shipped());
        List<Finding> findings = new ArrayList<>();

        Engine.analyse(
                List.of(file),
                Map.of(),
                options,
                List.of(new IntProductToLong()),
                result -> findings.addAll(result.findings()));

        assertEquals(
                List.of("`seconds * 1000` is computed in 32 bits and only then widened to a long"),
                findings.stream().map(Finding::message).toList());
    }
}

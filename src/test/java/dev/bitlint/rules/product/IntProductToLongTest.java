package dev.bitlint.rules.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.scan.Engines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

        assertEquals(
                List.of("`seconds * 1000` is computed in 32 bits and only then widened to a long"),
                Engines.messages(file, new IntProductToLong()));
    }
}

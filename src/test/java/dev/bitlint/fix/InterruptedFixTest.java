package dev.bitlint.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A real process that cannot finish its writing leaves every file whole. */
@DisabledOnOs(OS.WINDOWS)
class InterruptedFixTest {
    private static final String BEFORE = "class A { boolean none(int x) { return Integer.bitCount(x) == 0; } }\n";
    private static final String AFTER = BEFORE.replace("Integer.bitCount(x)", "x");
    private static final String PADDING = "// padding\n".repeat(5000);

    @TempDir
    Path folder;

    @Test
    void aWriteThatRunsOutOfRoom() throws Exception {
        Path large = write("large", BEFORE + PADDING);
        Path small = write("small", BEFORE);
        // A limit on the size of files fails a write halfway, as a full disk does.
        Process fix = start("ulimit -f 8");
        String output = new String(fix.getInputStream().readAllBytes(), UTF_8);
        assertEquals(3, fix.waitFor(), output);
        assertTrue(output.contains("large/A.java") && output.contains("cannot write"), output);
        assertEquals(BEFORE + PADDING, Files.readString(large));
        assertEquals(AFTER, Files.readString(small));
        try (Stream<Path> files = Files.list(large.getParent())) {
            assertEquals(List.of(large), files.toList());
        }
    }

    @Test
    void aKillBetweenTheFirstWriteAndTheLast() throws Exception {
        List<Path> files = new ArrayList<>();
        for (int i = 100; i < 140; i++) {
            files.add(write("m" + i, BEFORE + PADDING));
        }
        long size = Files.size(files.get(0));
        Process fix = start("exec >/dev/null 2>&1");
        try {
            while (fix.isAlive() && Files.size(files.get(0)) == size) {
                Thread.sleep(1);
            }
        } finally {
            fix.destroyForcibly().waitFor();
        }
        assertEquals(AFTER + PADDING, Files.readString(files.get(0)));
        for (Path file : files) {
            assertTrue(List.of(BEFORE + PADDING, AFTER + PADDING).contains(Files.readString(file)), file::toString);
        }
    }

    private Path write(String module, String text) throws IOException {
        return Files.writeString(Files.createDirectory(folder.resolve(module)).resolve("A.java"), text);
    }

    private Process start(String setUp) throws IOException {
        return new ProcessBuilder(
                        "sh",
                        "-c",
                        setUp + "; exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "fix")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }
}

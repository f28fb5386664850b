package dev.bitlint.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.bitlint.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unit tests run the compiler's classes, and users the rewritten ones. */
class DesugarIT {
    private static final String JAR = "target/bitlint.jar";

    @TempDir
    Path folder;

    @Test
    void theJarReportsOnAllFixturesWhatTheCompilersClassesDo() throws IOException, InterruptedException {
        try (ZipFile jar = new ZipFile(JAR)) {
            assertNotNull(jar.getEntry("dev/bitlint/scan/Scan$$Lambda1.class"));
        }
        assertFalse(Files.exists(Path.of("target/classes/dev/bitlint/scan/Scan$$Lambda1.class")));
        assertEquals(report("target/classes" + File.pathSeparator + JAR), report(JAR));
    }

    private String report(String classPath) throws IOException, InterruptedException {
        Path report = folder.resolve("report.json");
        Process scan = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@src/dist/lib/compiler.flags",
                        "-cp",
                        classPath,
                        Main.class.getName(),
                        "scan",
                        "--no-cache",
                        "--format=json",
                        "test-fixtures")
                .redirectOutput(report.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertEquals(1, scan.waitFor());
        return Files.readString(report);
    }
}

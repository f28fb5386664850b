package dev.bitlint.plugin.child;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.plugin.BuildLog;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.ModuleRun;
import dev.bitlint.plugin.Options;
import dev.bitlint.plugin.Request;
import dev.bitlint.scan.settings.ScanException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChildJvmTest {
    @TempDir
    private Path module;

    private final List<String> logged = new ArrayList<>();
    private final BuildLog log = (level, line) -> logged.add(level + " " + line);

    @BeforeEach
    void writeSources() throws IOException {
        Files.writeString(module.resolve("Bits.java"), """
                class Bits {
                    long bit(int n) { return 1 << (n & 63); }
                    boolean isSet(int flags) { return (flags & 2) == 1; }
                    int rotated(int x) { return x << 5 | x >>> 27; }
                }
                """);
    }

    @Test
    void itGivesWhatThisJvmDoesUntilItsInputEnds() throws Exception {
        ModuleResult here = ModuleRun.of(check("warning"), true, log);
        List<String> loggedHere = List.copyOf(logged);
        logged.clear();
        assertEquals(2, here.violations());

        ChildJvm child = start("-XX:TieredStopAtLevel=1");
        try {
            ScanException refused = assertThrows(ScanException.class, () -> child.run(check("sometimes"), log));
            assertTrue(refused.getMessage().contains("`sometimes`"), refused.getMessage());
            assertEquals(here, child.run(check("warning"), log));
            assertEquals(loggedHere, logged.subList(logged.size() - loggedHere.size(), logged.size()));

            child.process().getOutputStream().close();
            assertEquals(0, child.process().waitFor());
        } finally {
            child.stop();
        }
    }

    @Test
    void theProbeAnswersOnlyWhileTheCacheHasEveryResult(@TempDir Path cache) throws IOException {
        Request request = check("warning", cache.resolve("results").toFile());
        ClassLoader engine = getClass().getClassLoader();
        assertEquals(Optional.empty(), CacheProbe.run(engine, request, log));
        assertEquals(List.of(), logged);

        ModuleResult analysed = ModuleRun.of(request, true, log);
        assertEquals(Optional.of(analysed), CacheProbe.run(engine, request, log));

        Path file = module.resolve("Bits.java");
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, Files.readString(file).replace("63", "15")), time);
        assertEquals(Optional.empty(), CacheProbe.run(engine, request, log));
    }

    @Test
    void oneThatCannotStartSaysWhy() {
        ChildJvm child = start("-Xmxlots");
        ScanException ended = assertThrows(ScanException.class, () -> child.run(check("warning"), log));
        assertTrue(ended.getMessage().contains("exit code 1"), ended.getMessage());
        assertTrue(String.join("\n", logged).contains("-Xmxlots"), logged::toString);
        assertFalse(child.process().isAlive());
    }

    private static ChildJvm start(String flag) {
        return ChildJvm.start(ChildJvm.command(List.of(flag), List.of(System.getProperty("java.class.path"))));
    }

    private Request check(String failOn) {
        return check(failOn, null);
    }

    private Request check(String failOn, File cache) {
        File folder = module.toFile();
        return new Request(
                new Request.Check(false, null, failOn, true),
                new Request.Folders(folder, folder, new File(folder, "target")),
                List.of(new Request.Sources(List.of(folder), List.of(), List.of(), List.of(), "17", null)),
                new Options(false, List.of(), List.of(), List.of(), List.of(), List.of(), null, null),
                cache,
                "");
    }
}

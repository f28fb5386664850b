package dev.bitlint.cli;

import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The cache folder, as a user meets it. */
class CacheTest {
    @TempDir
    Path cache;

    private Project project;

    @BeforeEach
    void plant(@TempDir Path folder) throws IOException {
        project = new Project(folder, cache);
        project.plant("A.java");
    }

    private List<Path> stored() throws IOException {
        try (Stream<Path> files = Files.list(cache)) {
            return files.toList();
        }
    }

    private Path leave(String name, long bytes, Duration age) throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(cache.resolve(name).toFile(), "rw")) {
            sparse.setLength(bytes);
        }
        return Files.setLastModifiedTime(
                cache.resolve(name), FileTime.from(Instant.now().minus(age)));
    }

    @Test
    void isOnUnlessTurnedOffAndOnlyItsOwnerReadsIt() throws IOException {
        project.scan("--no-cache").finds("A.java:2");
        assertEquals(List.of(), stored());
        assertEquals(project.scan(), project.scan());
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(stored().get(0))));
    }

    @Test
    void followsSettingsContractsAndTheBaseline() throws IOException {
        project.scan().finds("A.java:2");
        project.scan("--disable", Project.RULE).finds();
        project.run("baseline").exits(0);
        project.scan().finds();
        project.write(
                "B.java",
                type("long f() { return 1 << Lib.distance(); }", "static class Lib { static native int distance(); }"));
        for (int distance : List.of(40, 3, 40)) {
            project.write(
                    "bitlint.toml",
                    "[[contracts]]\nowner = 'Bits.Lib'\nmethod = 'distance()'\nensures = 'result == %d'\n"
                            .formatted(distance));
            assertEquals(
                    distance == 40 ? 1 : 0,
                    project.scan().json().get("findings").size());
        }
    }

    @Test
    void aDamagedFileIsRebuiltWithoutAWord() throws IOException {
        Project.Result expected = project.scan();
        Path file = stored().get(0);
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            byte[] damaged = Arrays.copyOf(whole, round % 2 == 0 ? whole.length : random.nextInt(whole.length));
            if (round % 2 == 0) {
                damaged[random.nextInt(whole.length)] ^= 1;
            }
            Files.write(file, damaged);
            assertEquals(expected, project.scan());
            assertEquals(whole.length, Files.size(file));
        }
    }

    @Test
    void aFolderThatCannotBeMadeIsPassedOver() throws IOException {
        Path file = Files.createFile(cache.resolve("file"));
        assertEquals(project.scan("--no-cache"), new Project(project.folder(), file.resolve("cache")).scan());
    }

    @Test
    void staysBoundedAndClearsWhatKilledRunsLeft() throws IOException {
        Path recent = leave("scan-1.results", 200 << 20, Duration.ofDays(1));
        Path other = leave("notes.txt", 1, Duration.ofDays(100));
        Path beingWritten = leave("scan-2.draft", 1, Duration.ZERO);
        leave("scan-3.results", 100 << 20, Duration.ofDays(2));
        leave("scan-4.results", 1, Duration.ofDays(40));
        leave("scan-5.draft", 1, Duration.ofHours(1));
        project.scan().finds("A.java:2");
        assertTrue(stored().containsAll(List.of(recent, other, beingWritten)));
        assertEquals(4, stored().size());
    }

    private Process startScan(String report) throws IOException {
        return project.start("BITLINT_CACHE=.cache exec \"$JAVA\" $BITLINT scan --format json --output " + report);
    }

    private List<String> keptByProcesses() {
        return List.of(Objects.requireNonNullElse(
                project.path(".cache/results").toFile().list(), new String[0]));
    }

    private long drafts() {
        return keptByProcesses().stream()
                .filter(name -> name.endsWith(".draft"))
                .count();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aKillInTheMiddleOfAWriteDoesNoHarm() throws IOException, InterruptedException {
        // The first write has nothing to replace, and lasts long, since it takes the digest of the class path.
        for (String name : List.of("first", "second")) {
            project.write("A.java", type(bug(name)));
            long earlier = drafts();
            Process killed = startScan("killed.json");
            while (killed.isAlive() && drafts() == earlier) {
                Thread.sleep(0, 200_000);
            }
            killed.destroyForcibly().waitFor();
            assertTrue(drafts() > 0, "the kill came too late");

            assertEquals(1, startScan("next.json").waitFor());
            assertEquals(project.scan("--no-cache").out(), project.read("next.json"));
            assertEquals(drafts() + 1, keptByProcesses().size());
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void processesMayShareItWhileTheSourcesChange() throws IOException, InterruptedException {
        project.write("B.java", "class B { int far(int x) { return x << C.distance(); } }");
        String callee = "class C { static int distance() { return %d; } }";
        List<Process> racing = new ArrayList<>();
        for (int number = 0; number < 3; number++) {
            racing.add(startScan(number + ".json"));
        }
        for (int round = 0; racing.stream().anyMatch(Process::isAlive); round++) {
            Path next = project.write("C.next", callee.formatted(round % 2 == 0 ? 10 : 40));
            Files.move(next, project.path("C.java"), StandardCopyOption.ATOMIC_MOVE);
            Thread.sleep(50);
        }
        for (Process process : racing) {
            assertEquals(1, process.exitValue());
        }
        assertEquals(0, drafts());
        for (int distance : List.of(40, 10)) {
            project.write("C.java", callee.formatted(distance));
            assertEquals(1, startScan("next.json").waitFor());
            assertEquals(project.scan("--no-cache").out(), project.read("next.json"));
        }
    }

    @Test
    void threadsMayShareIt() throws IOException, InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            for (String name : List.of("a", "b", "c")) {
                project.write("A.java", type(bug(name)));
                Project.Result expected = project.scan("--no-cache");
                for (Future<Project.Result> run :
                        pool.invokeAll(Collections.<Callable<Project.Result>>nCopies(8, project::scan))) {
                    assertEquals(expected, run.get());
                }
            }
        } finally {
            pool.shutdown();
        }
        assertEquals(1, stored().size());
    }
}

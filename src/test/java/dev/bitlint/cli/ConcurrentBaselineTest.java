package dev.bitlint.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.bitlint.scan.BaselineUpdate;
import dev.bitlint.scan.settings.Settings;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ConcurrentBaselineTest extends CommandTest {
    private static final String LOCK = ".bitlint-baseline.lock";
    private static final int THREADS = 8;

    @Test
    void threadsLoseNothing() throws Exception {
        CyclicBarrier together = new CyclicBarrier(THREADS);
        List<Callable<BaselineUpdate.Written>> writers = new ArrayList<>();
        for (int module = 0; module < THREADS; module++) {
            project.plant(module + "/A.java");
            BaselineUpdate update = new BaselineUpdate(Settings.in(project.folder())
                    .paths(List.of(project.path(Integer.toString(module))))
                    .build());
            writers.add(() -> {
                together.await();
                return update.write();
            });
        }
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        for (Future<BaselineUpdate.Written> written : pool.invokeAll(writers)) {
            written.get();
        }
        pool.shutdown();
        project.scan().finds().says(THREADS + " in the baseline");
        assertFalse(Files.exists(project.path(LOCK)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProcessWaitsForItsTurnAndKeepsWhatWasWrittenMeanwhile() throws Exception {
        project.plant("a/A.java", "b/B.java");
        project.run("baseline", "a").exits(0);
        Path baseline = project.path("bitlint-baseline.json");
        String ofA = Files.readString(baseline);
        Files.delete(baseline);
        Process other;
        try (FileChannel lock =
                FileChannel.open(project.path(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            other = project.start("exec $JAVA $BITLINT baseline b");
            // The summary comes just before the writing.
            assertEquals("1 warning in 1 file", other.errorReader().readLine());
            assertFalse(other.waitFor(300, TimeUnit.MILLISECONDS));
            Files.writeString(baseline, ofA);
            Files.delete(project.path(LOCK));
            lock.write(ByteBuffer.allocate(1));
        }
        assertEquals(0, other.waitFor());
        project.scan().finds().says("2 in the baseline");
    }

    @Test
    void theLockFileOfAKilledRunStopsNothing() throws Exception {
        project.plant("A.java");
        project.write(LOCK, "");
        project.run("baseline").exits(0);
        assertFalse(Files.exists(project.path(LOCK)));
    }
}

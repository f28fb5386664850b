package dev.bitlint.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.report.Format;
import dev.bitlint.report.Report;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The built archive, unpacked outside the checkout and reached through a link. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        assertEquals(new Shell.Result(0, "", ""), run("""
                set -e
                tar -xzf "$PROJECT/target/bitlint-%1$s.tar.gz"
                mv bitlint-%1$s "my tools"
                ln -s "my tools/bin/bitlint" bitlint
                mkdir größe
                cp "my tools/lib/training/Training.java" größe/幅.java
                """.formatted(Report.toolVersion())));
    }

    @Test
    void scansNamesOutsideAsciiInThePosixLocale() throws Exception {
        Shell.Result result = run("./bitlint scan größe");
        assertEquals(1, result.exit(), result.err());
        assertTrue(result.out().matches("(?s)(error|warning|note)\\[.*"), result.out());
        assertTrue(result.out().contains("--> größe/幅.java:"), result.out());
        assertEquals(1, result.err().lines().count(), result.err());
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void theJarHoldsWhatEachFormatNeeds(Format format) throws Exception {
        Shell.Result result = run("./bitlint scan größe --format " + format);
        assertEquals(1, result.exit(), result.err());
        assertTrue(result.out().contains("int-shift-to-long"), result.out());
    }

    @Test
    void classDataSharingChangesNothingEvenIfTheJvmRefusesItsArchive() throws Exception {
        Shell.Result without = run("BITLINT_CACHE= ./bitlint scan größe");
        assertEquals(without, run("./bitlint scan größe"));
        assertEquals(without, run("""
                cp -R .cache/bitlint damaged
                for archive in damaged/*.jsa; do rm -f "$archive"; echo rubbish >"$archive"; done
                BITLINT_CACHE=damaged ./bitlint scan größe"""));
    }

    @Test
    void holdsCompletionLicencesAndAWindowsLauncher() throws Exception {
        assertEquals(new Shell.Result(0, "", ""), run("""
                set -e
                cd "my tools"
                bash -n completion/bitlint
                grep -q -e --fail-on completion/bitlint
                grep -q spoon-core licenses/THIRD-PARTY.txt
                test -s licenses/jackson-core/META-INF/NOTICE
                for library in $(sed -n 's/.*([^: ]*:\\([^: ]*\\):[^ ]* - .*/\\1/p' licenses/THIRD-PARTY.txt); do
                  test -d licenses/$library || grep -q $library licenses/README.md || echo no licence for $library
                done
                for text in $(grep -o '[A-Za-z0-9.-]*[.]txt' licenses/README.md); do test -s licenses/$text; done
                test -s bin/bitlint.cmd"""));
    }

    private static Shell.Result run(String lines) throws Exception {
        return new Shell(folder).run(lines);
    }
}

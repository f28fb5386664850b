package dev.bitlint.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.report.Format;
import dev.bitlint.report.Report;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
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
    private static final Path JAR = Path.of("target/bitlint.jar");
    /** The offset of its low byte in a class file. */
    private static final int MAJOR_VERSION = 7;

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
    void classDataSharingChangesNothingEvenIfItsArchiveIsCutShort() throws Exception {
        Shell.Result without = run("BITLINT_CACHE= ./bitlint scan größe");
        assertEquals(without, run("./bitlint scan größe"));
        assertEquals(without, run("""
                set -e
                archive=$(find .cache/bitlint -name '*.jsa')
                chmod u+w "$archive"
                dd if=/dev/null of="$archive" bs=1024 seek=1000 2>/dev/null
                CI=true ./bitlint scan größe"""));
    }

    @Test
    void aJvmThatCannotStartIsExitTwo() throws Exception {
        Shell.Result result = run("BITLINT_OPTS=-Xnonsense ./bitlint scan größe");
        assertEquals(2, result.exit());
        assertTrue(result.err().contains("-Xnonsense"), result.err());
    }

    @Test
    void theJarStartsFromAJava8ClassThatRefusesAJavaTooOldForTheRest() throws Exception {
        try (FileSystem jar = FileSystems.newFileSystem(Files.copy(JAR, folder.resolve("future.jar")))) {
            assertEquals(52, Files.readAllBytes(jar.getPath("dev/bitlint/cli/Start.class"))[MAJOR_VERSION]);
            Path main = jar.getPath("dev/bitlint/cli/Main.class");
            byte[] bytes = Files.readAllBytes(main);
            bytes[MAJOR_VERSION] = Byte.MAX_VALUE;
            Files.write(main, bytes);
        }
        Shell.Result result = run("\"$JAVA_HOME/bin/java\" -jar future.jar scan .");
        assertEquals(2, result.exit());
        assertTrue(result.err().startsWith("bitlint: needs Java 17 or later"), result.err());
    }

    @Test
    void theJarAloneHoldsEveryLicenceAndNotice() throws Exception {
        Path licences = folder.resolve("my tools/licenses");
        try (FileSystem jar = FileSystems.newFileSystem(JAR);
                Stream<Path> files = Files.walk(licences)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path name = licences.relativize(file);
                String inJar = name.getNameCount() == 1
                        ? "META-INF/licenses/" + name
                        : name.subpath(1, name.getNameCount()).toString();
                assertTrue(
                        Files.readString(jar.getPath(inJar), StandardCharsets.ISO_8859_1)
                                .contains(Files.readString(file, StandardCharsets.ISO_8859_1)),
                        name.toString());
            }
        }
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

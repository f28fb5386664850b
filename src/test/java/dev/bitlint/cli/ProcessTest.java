package dev.bitlint.cli;

import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows. */
@EnabledOnOs(OS.LINUX)
class ProcessTest extends CommandTest {
    private static final String BASELINE = "bitlint-baseline.json";

    /** With octal escapes, so that this test does not depend on its own locale. */
    private static final String GREEK_FOLDER = "\"$(printf 'my \\316\\273\\316\\271')\"";

    @ParameterizedTest
    @ValueSource(strings = {"POSIX", "C.UTF-8"})
    void namesInOtherScriptsMeanTheSameInAnyLocale(String locale) throws Exception {
        project.write("Bits.java", type(bug("größe")));
        project.shell("git init -q && mkdir " + GREEK_FOLDER + " && mv Bits.java " + GREEK_FOLDER)
                .exits(0);
        String bitlint = "LC_ALL=" + locale + " \"$JAVA\" $BITLINT ";
        project.shell(bitlint + "scan --since HEAD")
                .exits(1)
                .prints("1 << größe")
                .prints("my λι/Bits.java:2");
        project.shell(bitlint + "baseline").exits(0);
        assertTrue(project.read(BASELINE).contains("\"my λι/Bits.java\""));
        project.scan().exits(0).says("1 in the baseline");
    }

    @Test
    void aFileNameStaysTextOnTheTerminal() throws IOException {
        project.write("a\n::error::\033[2J.java", "class {");
        String err = project.scan().exits(3).err();
        assertFalse(err.contains("\033") || err.contains("\n::"), err);
    }

    @Test
    void aReportToAnOpenStreamAddsToTheLogBehindIt() throws Exception {
        project.plant("Bits.java");
        project.write("log", "earlier\n");
        project.shell("\"$JAVA\" $BITLINT scan --report github=/dev/stdout --report gitlab=/dev/stderr >>log 2>&1")
                .exits(1);
        String log = project.read("log");
        assertTrue(log.matches("(?s)earlier.*check_name.*warning\\[.*::warning.*1 warning in 1 file\\s*"), log);
    }

    @Test
    void aFullDiskOrAClosedPipeIsNeverSuccess() throws Exception {
        project.write("Clean.java", type());
        project.shell("\"$JAVA\" $BITLINT scan --format json > /dev/full")
                .exits(2)
                .says("cannot write to standard output");
        project.shell("mkfifo pipe; true < pipe & exec > pipe; wait; \"$JAVA\" $BITLINT rules")
                .exits(2)
                .says("cannot write to standard output");
    }

    @Test
    void aDiskThatFillsUpLeavesTheOldBaselineAndReport() throws Exception {
        project.plant("Bits.java");
        String old = baselineOfOtherFiles(100);
        project.write("report.sarif", "old");
        project.shell("ulimit -f 1; \"$JAVA\" $BITLINT baseline Bits.java")
                .exits(2)
                .says("cannot write the baseline");
        project.shell("ulimit -f 1; \"$JAVA\" $BITLINT scan --format sarif --output report.sarif")
                .exits(2)
                .says("cannot write the report");
        assertEquals(old, project.read(BASELINE));
        assertEquals("old", project.read("report.sarif"));
        assertEquals(Set.of("Bits.java", BASELINE, "report.sarif"), names());
    }

    @Test
    void aKillWhileTheBaselineIsWrittenLeavesAWholeOne() throws Exception {
        project.plant("Bits.java");
        String old = baselineOfOtherFiles(30_000);
        Process process = project.start("exec \"$JAVA\" $BITLINT baseline Bits.java");
        while (process.isAlive() && names().size() == 2 && Files.size(project.path(BASELINE)) == old.length()) {
            Thread.sleep(1);
        }
        process.destroyForcibly().waitFor();
        String afterKill = project.read(BASELINE);
        project.run("baseline", "Bits.java").exits(0).says("accepts 30001 findings");
        assertTrue(afterKill.equals(old) || afterKill.equals(project.read(BASELINE)));
    }

    @Test
    void runningOutOfMemoryIsNamedAndLosesNothing() throws Exception {
        project.write("Big.java", type(bug("n"), "// " + "x".repeat(16 << 20)));
        project.shell("\"$JAVA\" -Xmx24m $BITLINT scan")
                .exits(3)
                .says("Big.java")
                .says("memory");

        String old = baselineOfOtherFiles(200_000);
        project.shell("\"$JAVA\" -Xmx24m $BITLINT baseline").exits(2).says("memory");
        assertEquals(old, project.read(BASELINE));
    }

    @Test
    void aFileWhoseDeclarationsWouldFillTheHeapIsRefusedUntried() throws Exception {
        project.plant("Small.java");
        project.write(
                "Big.java",
                type(IntStream.range(0, 60_000)
                        .mapToObj(number -> bug("n" + number))
                        .toArray(String[]::new)));
        project.shell("\"$JAVA\" -Xmx96m $BITLINT scan --verbose 2>&1")
                .exits(3)
                .prints("Big.java: out of memory")
                .prints("would fill the heap")
                .prints("Small.java:2");
    }

    @Test
    void aClassOnTheClassPathIsReadAndNeverRun() throws Exception {
        Path marker = project.path("marker");
        Path library = project.write("../library/Sizes.java", """
                package lib;
                public class Sizes {
                    public static final int SMALL = 3;
                    public static int unknown = 3;
                    static { new java.io.File("%s").mkdir(); }
                }""".formatted(marker));
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-d", project.path("../classes").toString(), library.toString()));
        project.shell("mkdir ../jars && \"${JAVA%java}jar\" cf ../jars/lib.jar -C ../classes lib")
                .exits(0);
        project.write(
                "Bits.java",
                type("long a() { return 1 << lib.Sizes.SMALL; }", "long b() { return 1 << lib.Sizes.unknown; }"));

        project.scan("--class-path", "../jars/*").finds("Bits.java:3");
        project.run("fix", "--repair", "--class-path", "gone.jar:../classes")
                .exits(0)
                .says("gone.jar is on the class path but does not exist");
        assertFalse(Files.exists(marker));
    }

    private String baselineOfOtherFiles(int count) throws IOException {
        String text = IntStream.range(0, count)
                .mapToObj(n -> "{\"path\": \"other/File" + n + ".java\", \"rule\": \"" + Project.RULE
                        + "\", \"code\": \"1<<n\", \"count\": 1}")
                .collect(Collectors.joining(",\n", "{\"version\": 1, \"findings\": [", "]}"));
        project.write(BASELINE, text);
        return text;
    }

    private Set<String> names() throws IOException {
        try (Stream<Path> files = Files.list(project.folder())) {
            return files.map(file -> file.getFileName().toString()).collect(Collectors.toSet());
        }
    }
}

package dev.bitlint.cli;

import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** {@code fix} as a process of its own. */
@EnabledOnOs(OS.LINUX)
class FixProcessTest extends CommandTest {
    private static final String BEFORE = type("boolean none(int x) { return Integer.bitCount(x) == 0; }");
    private static final String AFTER = BEFORE.replace("Integer.bitCount(x)", "x");
    private static final String PADDING = "// padding\n".repeat(5000);

    @Test
    void aDiskThatFillsUpLeavesTheFileWholeAndTheOthersFixed() throws Exception {
        project.write("large/Bits.java", BEFORE + PADDING);
        project.write("small/Bits.java", BEFORE);
        project.shell("ulimit -f 8; \"$JAVA\" $BITLINT fix")
                .exits(3)
                .says("large/Bits.java")
                .says("cannot write");
        assertEquals(BEFORE + PADDING, project.read("large/Bits.java"));
        assertEquals(AFTER, project.read("small/Bits.java"));
        assertEquals("Bits.java\n", project.shell("ls -A large").out());
    }

    @Test
    void aKillWhileFilesAreWrittenLeavesEachWhole() throws Exception {
        List<Path> files = new ArrayList<>();
        for (int i = 100; i < 140; i++) {
            files.add(project.write("m" + i + "/Bits.java", BEFORE + PADDING));
        }
        long size = Files.size(files.get(0));
        Process fix = project.start("exec \"$JAVA\" $BITLINT fix > /dev/null");
        while (fix.isAlive() && Files.size(files.get(0)) == size) {
            Thread.sleep(1);
        }
        fix.destroyForcibly().waitFor();
        assertEquals(AFTER + PADDING, Files.readString(files.get(0)));
        for (Path file : files) {
            assertTrue(List.of(BEFORE + PADDING, AFTER + PADDING).contains(Files.readString(file)), file::toString);
        }
        project.run("fix").exits(0);
        assertEquals(AFTER + PADDING, project.read("m139/Bits.java"));
    }

    @Test
    void namesInOtherScriptsAreFixedInThePosixLocale() throws Exception {
        String file = "\"$(printf 'a+b \\316\\273%%.java')\"";
        String fix = "LC_ALL=POSIX \"$JAVA\" $BITLINT fix";
        project.write("before", BEFORE);
        String patched = project.shell("cp before %s; %s --diff | git apply; cat %1$s".formatted(file, fix))
                .out();
        assertEquals(AFTER, patched);
        assertEquals(
                AFTER,
                project.shell("cp before %s; %s && cat %1$s".formatted(file, fix))
                        .out());
    }
}

package dev.bitlint.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class HookRecipeTest extends CommandTest {
    /** With {@code --all-files} or {@code --from-ref}, pre-commit appends files that do not differ from HEAD. */
    @Test
    void theManualsPreCommitEntryFailsOnACommittedBug() throws Exception {
        Matcher entry = Pattern.compile("entry: bitlint (.*)").matcher(Files.readString(Path.of("docs/ci.md")));
        assertTrue(entry.find());
        String[] command = (entry.group(1) + " Bits.java").split(" ", -1);
        project.plant("Bits.java");
        project.shell("git init -q && git add . && git commit -qm bug").exits(0);
        project.run(command).exits(1);
        project.run("baseline").exits(0);
        project.run(command).exits(0);
    }
}

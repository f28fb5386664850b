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
    void thePreCommitHookFailsOnACommittedBug() throws Exception {
        Matcher entry =
                Pattern.compile("entry: bitlint (.*)").matcher(Files.readString(Path.of(".pre-commit-hooks.yaml")));
        assertTrue(entry.find());
        String[] command = (entry.group(1) + " Bits.java").split(" ", -1);
        project.plant("Bits.java");
        project.shell("git init -q && git add . && git commit -qm bug").exits(0);
        project.run(command).exits(1);
        project.run("baseline").exits(0);
        project.run(command).exits(0);
    }

    @Test
    void theActionPassesItsInputsOnAsText() throws Exception {
        String action = Files.readString(Path.of("action.yml"));
        project.write("step.sh", action.substring(action.indexOf("run: |") + "run: |".length()));
        project.write("action/bitlint", "#!/bin/sh\nexec $JAVA $BITLINT \"$@\"\n");
        project.chmod("action/bitlint", "rwx------");
        project.plant("a b/A.java", "$(c)/B.java", "other/C.java");
        String step =
                "GITHUB_ACTION_PATH=action INPUT_PATHS='a b\n$(c)\n' INPUT_SARIF='out put.sarif' bash -eo pipefail step.sh";
        project.shell(step).exits(1).prints("::warning").says("2 warnings in 2 files");
        assertTrue(Files.exists(project.path("out put.sarif")));
        project.shell("INPUT_FAIL_ON=error " + step).exits(0);
    }
}

package dev.bitlint.cli;

import static dev.bitlint.cli.Project.RULE;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Whose settings apply when the working directory is in one repository and the sources in others. */
class RepositoriesTest extends CommandTest {
    private static final String OFF = "[rules]\n" + RULE + " = \"off\"\n";

    private Project here;

    @BeforeEach
    void createRepositories() throws IOException {
        for (String name : new String[] {"here", "a", "b"}) {
            project.write(name + "/.git/HEAD", "");
            project.plant(name + "/src/Bits.java");
        }
        here = project.in("here");
    }

    @Test
    void theWorkingDirectoryHasNoSay() throws IOException {
        here.write("bitlint.toml", "fail-on = \"never\"\n" + OFF);
        here.write("bitlint-baseline.json", "damaged");
        assertFalse(
                here.scan("../a").exits(1).finds("../a/src/Bits.java:2").err().contains("using"));
    }

    @Test
    void eachRepositoryHasItsOwnRulesAndLevel() throws IOException {
        project.write("a/bitlint.toml", OFF);
        project.write("b/bitlint.toml", "fail-on = \"error\"");
        here.scan("../a", "../b/src")
                .exits(0)
                .finds("../b/src/Bits.java:2")
                .says("; using ../a/bitlint.toml, ../b/bitlint.toml");
        here.scan("../b", ".").exits(1);
        project.scan().finds("b/src/Bits.java:2", "here/src/Bits.java:2");
    }

    @Test
    void eachRepositoryHasItsOwnBaseline() throws IOException {
        here.run("baseline", "../a/src", "../b").exits(0).says("../a/bitlint-baseline.json, which accepts 1");
        assertFalse(Files.exists(here.path("bitlint-baseline.json")));
        project.in("b").scan().exits(0);
        here.scan(".", "../a", "../b")
                .finds("src/Bits.java:2")
                .says("using ../a/bitlint-baseline.json, ../b/bitlint-baseline.json");
    }

    @Test
    void theNearestFileAppliesFromAnyFolder() throws IOException {
        here.write("bitlint.toml", "");
        here.write("src/bitlint.toml", OFF);
        here.plant("other/Bits.java");
        here.scan().finds("other/Bits.java:2");
        here.in("src").scan("..").finds("../other/Bits.java:2");
    }

    @Test
    void aProjectCoversASubmoduleThatHasNoSettingsAndCanExcludeOneThatHas() throws IOException {
        here.write("lib/.git", "");
        here.plant("lib/Bits.java");
        here.run("baseline").says("Wrote bitlint-baseline.json, which accepts 2");
        here.scan().finds();
        here.write("bitlint.toml", "exclude = [\"lib\"]");
        here.write("lib/bitlint.toml", "not read");
        here.scan().exits(0).says("1 file excluded");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIntoAnotherRepositoryLeadsToItsSettings() throws IOException {
        here.write("bitlint.toml", OFF);
        Files.createSymbolicLink(here.path("link"), project.path("a/src"));
        here.scan("link").finds("../a/src/Bits.java:2");
    }
}

package dev.bitlint.cli;

import static dev.bitlint.cli.Project.RULE;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigurationTest extends CommandTest {
    @BeforeEach
    void plant() throws IOException {
        project.plant("src/Bits.java");
    }

    @Test
    void aRuleCanBeTurnedOffAndFlagsWin() throws IOException {
        project.write("bitlint.toml", "[rules]\n" + RULE + " = \"off\"\n");
        project.scan().exits(0).finds();
        project.scan("--enable", RULE).exits(1);
        project.scan("--only", RULE).exits(1);
        project.scan("--only", RULE, "--disable", RULE).exits(0);
    }

    @Test
    void severitiesAndFailOnCanBeChangedAndFlagsWin() throws IOException {
        project.write("bitlint.toml", "[rules]\n" + RULE + " = \"note\"\n");
        project.scan().exits(0).says("1 note");
        project.write(
                "bitlint.toml",
                "\uFEFF# as Windows saves it\r\nfail-on = \"note\"\r\n[rules]\r\n" + RULE + " = \"note\"");
        project.scan().exits(1);
        project.scan("--fail-on", "warning").exits(0);
    }

    @Test
    void itIsFoundFromBelowAndFromOutsideAndItsGlobsStartBesideIt() throws IOException {
        project.write("bitlint.toml", "exclude = [\"src/*.java\"]");
        project.scan().exits(0).says("1 file excluded");
        project.in("src").scan().exits(0);
        new Project(project.folder().getParent()).scan("project/src").exits(0);

        project.write("ci/strict.toml", "");
        project.scan("--config", "ci/strict.toml").exits(1);
    }

    @Test
    void oneAboveTheRepositoryDoesNotApply() throws IOException {
        project.write("bitlint.toml", "fail-on = \"never\"");
        project.write("src/.git", "");
        project.in("src").scan().exits(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "failon = 'note' | 2: unknown key `failon`; did you mean `fail-on`?",
                "colour = true | 2: unknown key `colour`; choose from",
                "[rule] | 2: unknown key `rule`; did you mean `rules`?",
                "fail-on = 'loud' | 2: unknown fail-on level `loud`",
                "fail-on = 1 | 2: `fail-on` takes a string",
                "exclude = 'gen' | 2: `exclude` takes a list",
                "exclude = ['[a'] | 2: `[a` is not a glob",
                "rules = [] | 2: `rules` is a table",
                "[rules];int-shift-to-lung = 'off' | 3: unknown rule `int-shift-to-lung`; did you mean",
                "[rules];int-shift-to-long = 'warn' | 3: unknown level `warn`; did you mean `warning`?",
                "[rules];int-shift-to-long = false | 3: a rule takes",
                "[rules];;fail-on = 'note' | 4: `fail-on` belongs above",
                "fail-on = note | 2: "
            })
    void aMistakeIsAnErrorWithItsLine(String lines, String message) throws IOException {
        project.write("bitlint.toml", "# settings\n" + lines.replace(';', '\n') + "\n");
        project.scan().exits(2).says("bitlint.toml:" + message);
    }
}

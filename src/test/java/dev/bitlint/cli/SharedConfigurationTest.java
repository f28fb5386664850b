package dev.bitlint.cli;

import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What bitlint.toml says of other files, of some paths, of the encoding and of libraries. */
class SharedConfigurationTest extends CommandTest {
    @Test
    void aFileInheritsWhatItDoesNotSay() throws IOException {
        project.write(
                "team/base.toml", "exclude = [\"legacy\"]\nfail-on = \"never\"\n[rules]\nint-shift-to-long = \"note\"");
        project.write("app/bitlint.toml", "fail-on = \"note\"\nextends = \"../team/base.toml\"");
        project.plant("app/A.java", "app/legacy/B.java");
        project.scan().exits(1).finds("app/A.java:2").says("1 note").says("app/bitlint.toml, team/base.toml");
    }

    @Test
    void laterOverridesWinForTheirPaths() throws IOException {
        project.write("bitlint.toml", """
                [[overrides]]
                paths = ["old/**"]
                rules = { int-shift-to-long = "off" }

                [[overrides]]
                paths = ["old/core"]
                rules.int-shift-to-long = "error"
                """);
        project.plant("A.java", "old/B.java", "old/core/C.java");
        project.scan().finds("A.java:2", "old/core/C.java:2").says("1 error, 1 warning");
        project.in("old").scan().finds("core/C.java:2").says("1 error");
    }

    @Test
    void theEncodingHoldsForScansAndFixes() throws IOException {
        project.write("bitlint.toml", "encoding = \"ISO-8859-1\"");
        String code = type("long f(int größe) { return 1%s << größe; }");
        Files.writeString(project.path("A.java"), code.formatted(""), StandardCharsets.ISO_8859_1);
        project.scan("--encoding", "UTF-8").exits(3);
        project.scan().finds("A.java:2");
        project.run("fix", "--repair").exits(0);
        assertArrayEquals(
                code.formatted("L").getBytes(StandardCharsets.ISO_8859_1), Files.readAllBytes(project.path("A.java")));
    }

    @Test
    void aContractSpeaksForAMissingLibrary() throws IOException {
        project.write("A.java", "import org.example.Key;\nclass A { long f(Key key) { return 1 << key.lane(); } }");
        project.scan().finds("A.java:2");
        project.write(
                "bitlint.toml",
                "[[contracts]]\nowner = \"org.example.Key\"\nmethod = \"lane()\"\nensures = \"0 <= result <= 7\"");
        project.scan().exits(0).finds();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            extends = "bitlint.toml" # bitlint.toml:1: `extends` leads in a circle
            |extends = "none.toml" # bitlint.toml:2: there is no file none.toml
            encoding = "latin-99" # bitlint.toml:1: unknown encoding
            [[overrides]]|paths = ["a"]|rule = 1 # bitlint.toml:3: unknown key
            [[overrides]]|paths = ["a"] # bitlint.toml:1: each [[overrides]] needs
            [[contracts]]|owner = "a.B"|method = "c()"|ensures = "result is small" # bitlint.toml:4:
            """)
    void aMistakeIsRefusedWithItsLine(String lines, String message) throws IOException {
        project.write("bitlint.toml", lines.replace('|', '\n'));
        project.plant("A.java");
        project.scan().exits(2).says(message);
    }
}

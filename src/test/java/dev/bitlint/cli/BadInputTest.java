package dev.bitlint.cli;

import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A file that cannot be analysed is named with its cause, and the others are still scanned. */
class BadInputTest extends CommandTest {
    static Stream<Arguments> broken() {
        return Stream.of(
                Arguments.of(type("void f() {", "int x = ;", "}"), "line 3: syntax error: unexpected `;`"),
                Arguments.of(type("void f() {", "int x = 1", "", "return;", "}"), "line 3: syntax error: `;` expected"),
                Arguments.of(type("void f() {"), "line 3: syntax error: unexpected end of file"),
                Arguments.of(type("String s = \"open;"), "line 2: syntax error: "),
                Arguments.of(type("/* open"), "line 2: syntax error: unterminated comment"),
                Arguments.of(type("// C:\\users"), "line 2: syntax error: invalid unicode escape"),
                Arguments.of(type("int # = 1;"), "line 2: syntax error: unexpected"),
                Arguments.of(type("record R() {}", "int x y;"), "line 3: syntax error"),
                Arguments.of(
                        type("void f() {", "<<<<<<< HEAD", "=======", ">>>>>>> topic", "}"),
                        "line 3: merge conflict marker"),
                Arguments.of("PK\3\4\0\0\b\0binary", "binary file"),
                Arguments.of(
                        type("int x = " + "(".repeat(5_000) + "1" + ")".repeat(5_000) + ";"),
                        "line 2: the code is nested more deeply"),
                Arguments.of(
                        type("void f(int n) {" + "if (n == 0) {} else ".repeat(20_000) + "{} }"),
                        "line 2: the code is nested more deeply"),
                Arguments.of(type("int x = " + "1 + ".repeat(110_000) + "1;"), "line 2: an expression is longer"),
                Arguments.of(type("int[] x = {" + "1,".repeat(510_000) + "};"), "line 2: a member is longer"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("broken")
    void isNamedWithItsCause(String text, String cause) throws IOException {
        project.write("Broken.java", text);

        assertRefused(cause);
    }

    @Test
    void aFileTooLargeIsNotRead() throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(project.path("Broken.java").toFile(), "rw")) {
            file.setLength(33L << 20);
        }

        assertRefused("limit of 32 MB");
    }

    private void assertRefused(String cause) throws IOException {
        project.plant("Good.java");
        Project.Result result = project.scan().exits(3).finds("Good.java:2").prints(cause);

        assertEquals(1, result.json().get("problems").size());
        assertEquals(
                "Broken.java", result.json().get("problems").get(0).get("path").asText());
    }
}

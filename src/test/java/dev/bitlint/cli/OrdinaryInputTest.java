package dev.bitlint.cli;

import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file as people really save it gives what a clean one gives. */
class OrdinaryInputTest extends CommandTest {
    private static final String CLEAN = "class Bits {\n // a comment\n long f(int n) {\n  return 1 << n;\n }\n}\n";

    static Stream<Arguments> savedOtherwise() {
        return Stream.of(
                saved("CRLF", CLEAN.replace("\n", "\r\n")),
                saved("CR", CLEAN.replace("\n", "\r")),
                saved("byte-order mark", "\uFEFF" + CLEAN),
                saved("tabs", CLEAN.replace(' ', '\t')),
                saved("no final newline", CLEAN.strip()),
                saved("a final comment with no newline", CLEAN + "// end"),
                saved("a final Ctrl-Z", CLEAN + "\u001A"),
                saved("form feed", CLEAN.replace("class ", "\fclass ")),
                saved(
                        "other scripts",
                        CLEAN.replace("a comment", "größe 位 \uD83D\uDE00")
                                .replace("Bits", "Größe")
                                .replace(" f(", " 位(")),
                saved("escapes", CLEAN.replace("Bits {", "B\\u0069ts \\u007b").replace("int n", "\\uu0069nt \\u006e")),
                saved(
                        "an escape that ends a comment",
                        CLEAN.replace("comment\n long f(int n) {", "comment \\u000a long f(int n) {\n")),
                saved("a doubled semicolon after an import", "import java.util.*;; " + CLEAN),
                saved(
                        "semicolons between imports",
                        "import java.util.*;; /* */ ; import static java.lang.Math.*;;; import a.B; " + CLEAN),
                saved("a semicolon before the imports", "; import java.util.*; " + CLEAN),
                saved("the same after a byte-order mark", "\uFEFF; import java.util.*; " + CLEAN),
                saved("a doubled semicolon after the package", "package a;; import java.util.*; " + CLEAN),
                saved("a path in a comment", CLEAN.replace("a comment", "C:\\\\users")),
                Arguments.of(
                        "Latin-1 in a comment",
                        CLEAN.replace("a comment", "größé").getBytes(StandardCharsets.ISO_8859_1)));
    }

    private static Arguments saved(String how, String text) {
        return Arguments.of(how, text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("savedOtherwise")
    void theFindingStaysInPlace(String how, byte[] bytes) throws IOException {
        Files.write(project.path("Bits.java"), bytes);

        assertEquals("4:10-16", position(project.scan().exits(1).finds("Bits.java:4")), how);
    }

    private static String position(Project.Result result) throws IOException {
        JsonNode finding = result.json().get("findings").get(0);
        return finding.get("line") + ":" + finding.get("column") + "-" + finding.get("endColumn");
    }

    @Test
    void aByteOrderMarkIsNoColumn() throws IOException {
        project.write("Bits.java", "\uFEFFclass B { long f(int n) { return 1 << n; } }");

        assertEquals("1:34-40", position(project.scan()));
    }

    @Test
    void anOperatorMayBeEscaped() throws IOException {
        project.write("Bits.java", type(bug("n").replace("<<", "\\u003c\\u003c")));

        project.scan().finds("Bits.java:2");
    }

    @ParameterizedTest
    @CsvSource({"UTF-16, \uFEFF", "UTF-16LE, \uFEFF", "UTF-16LE, ''", "UTF-16BE, ''"})
    void utf16NeedsItsFlag(String encoding, String mark) throws IOException {
        Files.write(project.path("Bits.java"), ((encoding.equals("UTF-16") ? "" : mark) + CLEAN).getBytes(encoding));

        project.scan().exits(3).prints("UTF-16").prints("--encoding");
        assertEquals("4:10-16", position(project.scan("--encoding", encoding).exits(1)));
    }

    @Test
    void aNameThatDoesNotDecodePointsToTheFlag() throws IOException {
        Files.write(project.path("Bits.java"), type(bug("größe")).getBytes(StandardCharsets.ISO_8859_1));

        project.scan().exits(3).prints("line 2").prints("--encoding");
        project.scan("--encoding", "ISO-8859-1").finds("Bits.java:2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int _ = 1; int f(int _) { return _ + this._; } long g(int _, int n) { return _ == 0 ? 0 : (long) (1 << n); }",
                "int record, yield, sealed, permits, var, when, module, non; long record(int n) { yield(); return 1 << n; } void yield() {}",
                "sealed interface S permits R {} record R(int n) implements S { long f() { return 1 << n; } }",
                "long f(Object o) { return switch (o) { case Integer n when n > 0 -> 1 << n; case null, default -> 0; }; }",
                "record P(int n, int m) {} long f(Object o) { if (o instanceof P(int n, _)) { return 1 << n; } return 0; }",
                "long f(Object o) { return switch (o) { case int n -> 1 << n; default -> 0; }; }",
                "long b; Bits(int n) { long v = 1 << n; b = v; super(); }",
                "long f(int n) { java.util.function.IntBinaryOperator g = (_, _) -> 0; for (var _ : new int[1]) {} return 1 << n; }",
                "long f(int n) { enum E { A } interface I {} record L(int k) {} return 1 << new L(n).k(); }",
                "long f(int n) throws Exception { try (Bits.this) { return 1 << n; } }",
                "class I { long f(Missing m, int n) { try (m; Bits . this; Bits.this.in; this; a.Bits.this;) { return 1 << n; } } }",
                "@lombok.Getter int m; long f(Missing x, int n) { log.info(getM(), x); return 1 << n; }",
            })
    void everyJavaIsRead(String members) throws IOException {
        project.write("Bits.java", type(members));

        project.scan().exits(1).finds("Bits.java:2");
    }

    @Test
    void aTextBlockIsNotCode() throws IOException {
        project.write("Bits.java", type(bug("n"), "String s = \"\"\"", "<<<<<<< HEAD", bug("m"), "\"\"\";"));

        project.scan().exits(1).finds("Bits.java:2");
    }

    @Test
    void compactFilesAndModuleImportsKnowTheirTypes() throws IOException {
        project.write("Compact.java", "boolean f(BitSet b) {\nreturn b.cardinality() == 0; }\nvoid main() {}");
        project.write(
                "Imports.java",
                "import module java.sql;\nimport module java.base; class A { boolean f(BitSet b) { return b.cardinality() == 0; } }");

        project.scan().exits(0).finds("Compact.java:2 count-for-empty", "Imports.java:2 count-for-empty");
    }

    @Test
    void moduleInfoAndPackageInfoAreChecked() throws IOException {
        project.write(
                "module-info.java",
                "import a.S; @Deprecated open module a.b { requires transitive java.sql; exports a to c; uses S; }");
        project.write("a/package-info.java", "/** A. */ @Size(1 << 3) package a;");
        project.write("a/Empty.java", "");
        project.write("a/Bits.java", "package a; " + type(bug("n")));

        project.scan().exits(1).finds("a/Bits.java:2");
    }

    @Test
    void aLibraryForJava8MayHaveAModuleDescriptor() throws IOException {
        project.write("module-info.java", "@Size(1 << 3) module a { exports a; }");
        project.write("a/Bits.java", "package a; " + type("int _; " + bug("n")));

        project.scan().exits(1).finds("a/Bits.java:2");
        project.scan("--release", "8").exits(1).finds("a/Bits.java:2");
    }

    @Test
    void anErrorAfterStraySemicolonsIsTheOneReported() throws IOException {
        project.write("Bits.java", "import a.B;;\nimport a.C;\nclass Bits { int }");

        project.scan().exits(3).prints("line 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boolean g(int c) { return (c & 0xFF) == 'é'; }",
                "static final char E = 'é'; boolean g(int c) { return (c & 0xFF) == E; }",
                "int g(int c) { switch (c & 0xFF) { case'é': return 1; case 'è': return 2; default: return 0; } }",
                "int g(int x) { return x << ('é' - 0xE0); }"
            })
    void nothingIsConcludedFromBytesThatDoNotDecode(String members) throws IOException {
        Files.write(project.path("Bits.java"), type(bug("n"), members).getBytes(StandardCharsets.ISO_8859_1));

        project.scan().exits(1).finds("Bits.java:2");
        project.scan("--encoding", "ISO-8859-1").exits(1).finds("Bits.java:2");
    }

    @Test
    void aGivenReleaseIsHeldTo() throws IOException {
        project.write("Bits.java", type("record R(int n) implements Cloneable {}"));

        project.scan("--release", "17").exits(0);
        project.scan("--release", "11").exits(3).prints("line 2");
    }
}

package dev.bitlint.cli;

import static dev.bitlint.cli.Project.RULE;
import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuppressionTest extends CommandTest {
    private static final String IGNORE = "// bitlint:ignore " + RULE + " the format says so";
    private static final String SUPPRESS = "@SuppressWarnings(\"bitlint:" + RULE + "\")";
    private static final String UNUSED = " unused-suppression";

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aCommentCoversItsOwnLineOrTheNext(String lineEnd) throws IOException {
        String text = type(IGNORE, bug("a"), bug("b"), bug("c") + IGNORE, bug("d"), IGNORE, "", bug("e"));
        project.write("A.java", "\uFEFF" + text.replace("\n", lineEnd));
        project.scan()
                .finds("A.java:4", "A.java:6", "A.java:7" + UNUSED, "A.java:9")
                .says("2 suppressed");
    }

    @Test
    void aCommentSurvivesAFormatterThatWrapsItOrItsCode() throws IOException {
        scan(
                        "long a(int n) {",
                        IGNORE,
                        "// and so on",
                        "long bit =",
                        "1 << n;",
                        "return bit | 1",
                        "<< n; " + IGNORE,
                        "}")
                .finds();
        scan("long a(int n) { /* bitlint:ignore " + RULE + " */ return 1 << n; }")
                .finds();
        scan(IGNORE, "long a(int n) {", "return 1 << n;", "}").finds("A.java:2" + UNUSED, "A.java:4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "long a(int n) { long fixed = 1L << n; #long next = 1 << n; return fixed | next; }",
                "long a(int n) { #return 1 << n; }",
                "long a(int n) { if (n != 3) #return 1 << n; return 0; }",
                "long a(int n) { if (n == 3) return 0; else #return 1 << n; }",
                "long a(int n, int k) { switch (k) { default: #return 1 << n; } }",
                "long[] a(int n) { return new long[] {1L << n, #1 << n}; }"
            })
    void aCommentAfterCodeNeverReachesTheNextStatement(String member) throws IOException {
        scan(member.replace("#", IGNORE + "\n")).finds("A.java:2" + UNUSED, "A.java:3");
    }

    @Test
    void aCommentAfterCodeCoversAllOfItsWrappedStatement() throws IOException {
        scan("long a(int n, long x) { return Math.max(x, " + IGNORE, "1 << n); }")
                .finds();
        scan("long a(int n, long x) { return Math.max(1 << n,", "x); " + IGNORE, "}")
                .finds();
        scan("long a(int n) { long x = 1 << n;", "return x; " + IGNORE, "}").finds("A.java:2", "A.java:3" + UNUSED);
    }

    @Test
    void aCommentMayNameSeveralRulesAndAReasonMayFollowAComma() throws IOException {
        scan("// bitlint:ignore no-such-rule, " + RULE + " why", bug("a")).finds("A.java:2" + UNUSED);
        scan("// bitlint:ignore " + RULE + ", since it is small", bug("a")).finds();
    }

    @Test
    void aSpaceMayFollowTheColon() throws IOException {
        scan("// bitlint: ignore " + RULE + " why", bug("a")).finds();
    }

    @Test
    void onlyRealCommentsAndAnnotationsCount() throws IOException {
        scan(
                        "String s = \"" + IGNORE + "\";",
                        bug("a"),
                        "// " + SUPPRESS,
                        bug("b"),
                        "/** Write " + IGNORE + ". */",
                        bug("c"),
                        "String t = \"\"\"",
                        IGNORE + "\"\"\";",
                        bug("d"),
                        "@SuppressWarnings(\"all\")",
                        bug("e"))
                .finds("A.java:3", "A.java:5", "A.java:7", "A.java:10", "A.java:12");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@ long a(int n) { if (n > 40) { return 0; } return 1 << n; }",
                "@ @Deprecated(since = \"1\") <T, U> long a(int n) throws Exception, Error { return 1 << n; }",
                "@ class Inner implements Cloneable, Runnable { public void run() {} long a(int n) { return 1 << n; } }",
                "@ long[] a = {0}, c = {1 << Integer.getInteger(\"n\")};",
                "long a(int n) { @ long bit = 1 << n; return bit; }",
                "@ Bits(int n) { long bit = 1 << n; System.out.println(bit); }"
            })
    void anAnnotationCoversItsDeclarationAndNoMore(String member) throws IOException {
        scan(member.replace("@ ", ""), bug("b")).finds("A.java:2", "A.java:3");
        scan(member.replace("@ ", SUPPRESS + " "), bug("b")).finds("A.java:3");
    }

    @Test
    void anAnnotationMayBeQualifiedAndHoldOtherValues() throws IOException {
        scan("@java.lang.SuppressWarnings(value = {\"unchecked\", \"bitlint:" + RULE + "\"})", bug("a"))
                .finds();
    }

    @Test
    void anAnnotationOnAParameterOrALocalEndsThere() throws IOException {
        scan("long a(" + SUPPRESS + " int n) {", SUPPRESS + " int m = n;", "return 1 << m; }")
                .finds("A.java:2" + UNUSED, "A.java:3" + UNUSED, "A.java:4");
    }

    @Test
    void anUnusedSuppressionIsANoteOnlyIfItsRuleRan() throws IOException {
        scan(IGNORE, "int a;", SUPPRESS, "int b;").exits(0).finds("A.java:2" + UNUSED, "A.java:4" + UNUSED);
        project.scan("--fail-on", "note").exits(1);
        project.scan("--disable", RULE).finds();
        project.scan("--disable", "unused-suppression").finds();
        project.scan("--only", RULE).finds();

        project.write("A.java", type(IGNORE, "int a;", IGNORE, bug("b"), bug("c")));
        project.scan("--only", "unused-suppression").finds("A.java:2" + UNUSED);
    }

    @Test
    void aMistypedOrMissingIdHidesNothingAndSaysSo() throws IOException {
        scan(
                        "// bitlint:ignore int-shift-to-lung",
                        bug("a"),
                        "// bitlint:ignore",
                        bug("b"),
                        "@SuppressWarnings(\"bitlint\")",
                        bug("c"))
                .finds(
                        "A.java:2" + UNUSED,
                        "A.java:3",
                        "A.java:4" + UNUSED,
                        "A.java:5",
                        "A.java:6" + UNUSED,
                        "A.java:7")
                .prints("did you mean `" + RULE + "`?")
                .prints("names no rule");
    }

    @Test
    void generatedCodeIsLeftOutAndCounted() throws IOException {
        project.write("A.java", "@javax.annotation.processing.Generated(value = {\"tool\"})\n" + type(bug("a")));
        project.write("B.java", type("@Generated(\"tool\")", bug("a"), bug("b")));
        project.write("C.java", "/** Not @Generated. */\n" + type("@GeneratedValue", bug("a")));
        project.write("D.java", "@Generated class Made {}\n" + type(bug("a")));
        project.scan()
                .finds("B.java:4", "C.java:4", "D.java:3")
                .says("in 3 files")
                .says("1 generated file");
        project.scan("--include-generated").says("5 warnings in 4 files");
    }

    @Test
    void fixLeavesWhatIsSuppressed() throws IOException {
        project.write("A.java", type(IGNORE, bug("a"), bug("b")));
        project.run("fix", "--repair").exits(0);
        assertEquals(type(IGNORE, bug("a"), bug("b").replace("1 <<", "1L <<")), project.read("A.java"));
    }

    private Project.Result scan(String... members) throws IOException {
        project.write("A.java", type(members));
        return project.scan();
    }
}

package dev.bitlint.cli;

import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated code is analysed like any other. Each giant holds a bit operation, so that it is not skipped. */
class GiantsTest extends CommandTest {
    private static String times(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }

    private static Arguments giant(String name, Supplier<String> members) {
        return Arguments.of(name, members);
    }

    static Stream<Arguments> giants() {
        return Stream.of(
                giant(
                        "20 MB",
                        () -> times(
                                4_000,
                                i -> "/* " + "generated ".repeat(500) + "*/ int m" + i + "(int a) { return a & "
                                        + (i + 1) + "; }\n")),
                giant(
                        "table",
                        () -> "static final byte[] T = {" + times(100_000, i -> "(byte) " + i % 256 + ", ")
                                + "1 << 2};"),
                giant(
                        "concatenation",
                        () -> "static final String A = \"0123456789\", S = " + "A + \"x\" + ".repeat(5_000)
                                + "(1 << 2);"),
                giant(
                        "packers",
                        () -> times(
                                2_000,
                                i -> "int pack" + i
                                        + "(byte high, byte low) { return (high & 0xFF) << 8 | low & 0xFF; }\n")),
                giant("literals", () -> "String f(int n) { return " + "\"text\" + ".repeat(10_000) + "(n << 2); }"),
                giant(
                        "else-if",
                        () -> "int f(int n) {" + times(2_000, i -> "if (n == " + i + ") { return n << 1; } else\n")
                                + "return 0; }"),
                giant(
                        "method",
                        () -> "int f(int a0) {" + times(5_000, i -> "int a" + (i + 1) + " = a" + i + " << 1 ^ a0;\n")
                                + "return a5000; }"),
                giant(
                        "one accumulator",
                        () -> "long f(int a, int[] t) { long s = 0;"
                                + times(5_000, i -> "if ((a & 4) != 0) { s += t[" + i + "]; } a >>= 1;\n")
                                + "return s; }"),
                giant(
                        "loops",
                        () -> "int f(int n) { int s = 0;"
                                + times(
                                        100,
                                        i -> "for (int i%d = 0; i%<d < n; i%<d++) { s += i%<d << 1;\n".formatted(i))
                                + "}".repeat(100) + "return s; }"),
                giant(
                        "brackets",
                        () -> "int f(int n) { return " + "(n + ".repeat(1_000) + "(n << 1)" + ")".repeat(1_000)
                                + "; }"),
                giant(
                        "constants",
                        () -> times(2_000, i -> "static final int C" + i + " = Bits.C" + (i + 1) % 2_000 + " << 1;\n")),
                giant(
                        "helpers",
                        () -> times(
                                2_000,
                                i -> "static int h" + i + "(int x) { return h" + (i + 1) % 2_000 + "(x) << 1; }\n")),
                giant(
                        "recursion",
                        () -> "int start() { return r(" + "0, ".repeat(40) + "0); } private int r("
                                + times(40, i -> "int p" + i + ", ") + "int depth) { return depth == 4 ? (0"
                                + times(40, i -> " + p" + i) + ") << 8 | depth : r("
                                + times(40, i -> "(p" + i + " << 1) + p" + (i + 1) % 40 + " + 1, ") + "depth + 1); }"),
                giant(
                        "final fields",
                        () -> times(
                                        5_000,
                                        i -> "final int f" + i + "; int m" + i + "(int x) { return x % f" + i + "; }\n")
                                + "Bits(int n) {" + times(5_000, i -> "f" + i + " = n + " + i + ";\n") + "}"),
                giant(
                        "lambdas",
                        () -> "Object f(java.util.Optional<Integer> o) { return "
                                + times(30, i -> "o.flatMap(x" + i + " -> ") + "o.map(y -> y << 1)" + ")".repeat(30)
                                + "; }"),
                giant(
                        "generic calls",
                        () -> "Object m = java.util.Map.ofEntries("
                                + times(2_000, i -> "java.util.Map.entry(" + i + ", 1 << 2), ") + "null);"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("giants")
    void isAnalysed(String name, Supplier<String> members) throws IOException {
        project.write("Bits.java", type(bug("n"), members.get()));

        assertEquals(
                0,
                project.scan()
                        .exits(1)
                        .finds("Bits.java:2")
                        .json()
                        .get("problems")
                        .size(),
                name);
    }

    @Test
    void aBigTableIsReadWhenItsFieldIsAskedAbout() throws IOException {
        String zeros = "0, ".repeat(500);
        project.write(
                "Bits.java",
                type(
                        "long first(long w, int n) { return w | T.length << n; }",
                        "static int n;",
                        "static final long[] T = {" + zeros + "1 << n};",
                        "final long[][] u = new long[][] {{" + zeros + "1 << n}};"));

        project.scan("--only", Project.RULE).finds("Bits.java:2", "Bits.java:4", "Bits.java:5");
    }
}

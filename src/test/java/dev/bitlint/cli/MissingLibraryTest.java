package dev.bitlint.cli;

import static dev.bitlint.cli.Project.type;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What does not resolve is unknown, and is no ground for a finding. Such code cannot be a fixture, which has to compile. */
class MissingLibraryTest extends CommandTest {
    private static final String HALVING = "int n = 0; while (k != 0) { n += 3 * k; k >>= 1; } return n; }";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boolean f(lib.Missing m) { return (m.flags() & 4L) != 0; }",
                "long f(lib.Key k) { return k.word() << 40 | (k.word() & 0xFF) << 48; }",
                "int f(lib.Key k, int h) { h ^= k.word() >>> 32; return h + (int) (k.word() >>> 32); }",
                "void f(lib.Key k, int[] pixels) { java.util.Arrays.fill(pixels, 0xFF000000 | k.colour()); }",
                "class A extends lib.Base { void put(int n) {} void f(lib.Key k) { put(k.word() << 40); } }",
                "int f(int k) { lib.Checks.checkNonNegative(\"k\", k); " + HALVING,
                "long f(java.lang.foreign.MemorySegment s) { return s.get(ValueLayout.JAVA_LONG.withByteAlignment(1L << 32), 8); }",
            })
    void isQuiet(String member) throws IOException {
        project.write("Bits.java", type(member));

        project.scan().exits(0).finds();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "long f(lib.Key k) { return 1 << k.index(); } # int-shift-to-long",
                "boolean f(lib.Key k) { return (k.flags() & 4) == 1; } # impossible-bit-test",
                "int f(lib.Key k) { return k.word() << 40; } # shift-out-of-range",
                "Object f(Object[] table, lib.Key k) { return table[k.hashCode() % table.length]; } # negative-remainder",
                "Object f(java.util.List<lib.Key> all, String id) { return all.get(id.hashCode() % all.size()); } # negative-remainder",
                "@lombok.Getter private int index; long f() { return 1 << getIndex(); } # int-shift-to-long",
                "int f(java.util.List<Byte> b) { return b.getFirst() << 8 | b.getLast(); } # sign-extension",
                "int f(java.lang.foreign.MemorySegment s, int n) { return n << 8 | s.get(java.lang.foreign.ValueLayout.JAVA_BYTE, 1); } # sign-extension",
            })
    void isFound(String member, String id) throws IOException {
        String rule = id.equals("int-shift-to-long") ? "" : " " + id;
        project.write("Bits.java", type(member));

        project.scan().exits(1).finds("Bits.java:2" + rule);
    }

    @Test
    void annotationValuesAreChecked() throws IOException {
        project.write("Bits.java", """
                @Bits.Limit(1 << 40)
                class Bits {
                    @interface Limit { long value() default 1 << 40; }
                    @Limit(1 << 40) long quota;
                    @lib.Missing(flags = 1 << 40) native void f();
                }
                """);

        project.scan().exits(1).finds("Bits.java:1", "Bits.java:3", "Bits.java:4", "Bits.java:5 shift-out-of-range");
    }

    @Test
    void aCallerWithAMissingGenericParameterTypeCanStillBeRead() throws IOException {
        project.write("Bits.java", """
                class Bits {
                    boolean a(Missing.Builder<?> b, int n) { return n > 0 && shift(3) != null; }
                    private Object shift(int n) { return 1 << 40 + n; }
                }
                """);

        project.scan().exits(1).finds("Bits.java:3 shift-out-of-range");
    }

    @Test
    void aCompactSourceFileSeesJavaLang() throws IOException {
        project.write("Main.java", "void main() {}\nint lit(long panel) { return Integer.bitCount((int) panel); }");

        project.scan().exits(1).finds("Main.java:2 bitmap-cast");
    }

    @Test
    void aMissingMethodThatIsNoCheckExcusesNothing() throws IOException {
        project.write("Bits.java", type("int f(int k) { lib.Log.trace(k); " + HALVING));

        project.scan().exits(1).finds("Bits.java:2 signed-shift");
    }

    @Test
    void aNamesakeOfAJdkMethodNeedNotHaveItsArguments() throws IOException {
        project.write(
                "Bits.java",
                type(
                        "long pow() { return lib.Missing.size(); } int f() { return (int) (Math.log(pow()) / Math.log(2)); }"));

        project.scan().exits(0).finds("Bits.java:2 hand-rolled-log2");
    }
}

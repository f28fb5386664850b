package dev.bitlint.fix;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that tempts the rules to a wrong fix. Whatever they make of it, it has to run as it did. */
class HazardsTest {
    private static final String LOG = "int top = 0; while (rest > 1) { rest /= 2; top++; } return top;";
    private static final String LOWEST = "for (int at = 0; at < 64; at++) if ((word >>> at & 1) != 0) return at;";

    /** Shows that fixes are applied at all. */
    private static final String PLAIN = "int run(int rest, int n) { " + LOG + " }";

    private static final List<String> CORRECT = List.of(
            PLAIN,
            // Assumptions
            "int run(int rest, int n) { assert rest >= 1; " + LOG + " }",
            "long run(long x, int n) { assert 0 < n && n < 64; return (x >>> n) ^ (x << (64 - n)); }",
            """
            @Trace.Set private int injected = 512;
            int run(int x, int n) throws Exception { Trace.inject(this, x); int rest = injected; %s }""".formatted(LOG),
            """
            boolean run(int x, int n) {
                java.util.BitSet marks = new java.util.BitSet() { public boolean isEmpty() { return length() < 2; } };
                marks.set(x & 3);
                return marks.cardinality() > 0;
            }""",
            // Names and types
            "static final int Long = 3; long run(long x, int n) { return x << 9 | x >>> 55; }",
            "static class Math { static int max(int a, int b) { return b; } } " + PLAIN,
            """
            enum System { SOLAR }
            Object run(long x, int n) {
                byte[] in = Trace.bytes(x, n + 3), out = new byte[in.length];
                for (int at = 0; at < in.length; at++) out[at] = in[at];
                return out;
            }""",
            "long run(long x, int n) { Long by = (long) n; return x >>> by | x << 64 - by; }",
            """
            long run(int x, int n) {
                if (x <= 0) return 0;
                var depth = (long) (Math.log(x) / Math.log(2));
                return depth * Integer.MAX_VALUE;
            }""",
            """
            double run(int x, int n) {
                if (x <= 0 || x > 4000) return 0;
                return 1 / Math.ceil(Math.log(x) / Math.log(2) - 1e-7);
            }""",
            """
            int run(int rest, int n) {
                switch (n) {
                    default: %s
                    case 1: top = -rest; return top;
                }
            }""".formatted(LOG),
            """
            static final int TURNED = 0x81 << 28 | 0x81 >>> 4;
            int run(int x, int n) { switch (x) { case TURNED: return 1; default: return 0; } }""",
            // Effects
            "int size; int run(int x, int n) { size = x; int rest; synchronized (Trace.lock()) { rest = size; } " + LOG
                    + " }",
            "volatile long pending; int run(long x, int n) { pending = x; long word = pending; " + LOWEST
                    + " return -1; }",
            "int run(long x, int n) { long word = Trace.pass(x); " + LOWEST + " return -1; }",
            """
            private static int valid(int size) { if (size < 1) throw new IllegalStateException(); return size; }
            int run(int x, int n) { int rest = valid(x); %s }""".formatted(LOG),
            """
            int run(int x, int n) {
                x += x >>> 7 // turn
                        | x << 25;
                x += x >>> 9 | x << 23; // turn once more
                return x >>> 11 | x << 21;
            }""",
            // Special cases that the code means
            "int run(long word, int n) { if (n > 1) " + LOWEST + " return -5; }",
            "int run(long x, int n) { if (x == 0) return 64; int ones = 0; for (; x != 0; x &= x - 1) ones++; return ones; }",
            """
            int run(int x, int n) {
                if (x <= 0 || x / 512 > 100) return -1;
                return (int) Math.ceil(Math.log(x) / Math.log(2));
            }""",
            """
            Object run(long x, int n) {
                byte[] body = n <= 0 ? null : Trace.bytes(x, n);
                int length = body == null ? 0 : body.length;
                byte[] packet = new byte[length + 4];
                for (int at = 0; at < length; at++) packet[at + 4] = body[at];
                return packet;
            }""");

    /** Wrong code, whose obvious repair would not compile or would change more than the fault. */
    private static final List<String> WRONG = List.of(
            "long run(int x, int n) { return 1 << n; }",
            "byte run(int x, int n) { byte most = 2 ^ 7; return most; }",
            "static final int MOST = 2 ^ 8; byte run(int x, int n) { return MOST; }",
            "Long run(long x, int n) { int[] slots = new int[5]; Long slot = new java.util.Random(x).nextLong() % slots.length; return slot; }",
            """
            Object run(long x, int n) {
                int[] slots = new int[5];
                var slot = new java.util.Random(x).nextLong() % 5;
                slots[(int) slot]++;
                return slot;
            }""");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void correctCodeKeepsItsResultsAndEffects(boolean repair) throws IOException {
        FixTrial trial = new FixTrial(new Javac(), folder, CORRECT, repair);
        assertTrue(trial.changed(0));
        assertEquals(List.of(), trial.differences());
    }

    @Test
    void repairedCodeCompilesAndKeepsItsTypesAndEffects() throws IOException {
        FixTrial trial = new FixTrial(new Javac(), folder, WRONG, true);
        assertTrue(trial.changed(0));
        assertEquals(List.of(), trial.lostEffects());
        assertEquals(
                1,
                trial.differences().stream()
                        .filter(found -> found.contains("1L << n"))
                        .count());
    }
}

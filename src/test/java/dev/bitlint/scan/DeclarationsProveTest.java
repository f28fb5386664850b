package dev.bitlint.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Finding;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.rules.Rules;
import dev.bitlint.scan.engine.EngineOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tomlj.Toml;

/** Findings that rest on annotations and contracts, with no class path. Each is the same with and without the gate. */
class DeclarationsProveTest {
    private static final Contracts CONTRACTS =
            Contracts.shipped().with(Toml.parse("""
            [[contracts]]
            owner = "org.example.Device"
            method = "int mode()"
            ensures = "0 <= result < 8"

            [[contracts]]
            owner = "org.example.Device"
            method = "int tilt()"
            ensures = "-90 <= result <= 90"

            [[contracts]]
            owner = "org.example.Device"
            method = "int pin()"
            ensures = "32 <= result <= 40"

            [[contracts]]
            owner = "org.example.Device"
            method = "int ticks()"
            tags = "signless"

            [[contracts]]
            owner = "org.example.Device"
            method = ["byte status()", "untyped()", "int word(int)", "long word(long)"]
            tags = "data"
            """).getArray("contracts"), "bitlint.toml");

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            impossible-bit-test # boolean f(@IntRange(from = 0, to = 7) int mode) { return (mode & 8) != 0; }
            impossible-bit-test # boolean f(@Range(from = 0, to = 7) byte mode) { return (mode & 12) == 12; }
            impossible-bit-test # boolean f(@Mode int mode) { return (mode & 4) == 4; }
            impossible-bit-test # boolean f(@MagicConstant(flags = {1, 1 << 31}) int mode) { int m = mode; return (m >> 2 & 1) != 0; }
            impossible-bit-test # boolean f(@Nonnegative int n) { return (n & 0x80000000) != 0; }
            impossible-bit-test # @Mode int mode; boolean f() { return (mode & 4) > 0; }
            impossible-bit-test # boolean f(int x) { @Mode int mode = x; return (mode & 4) != 0; }
            impossible-bit-test # boolean f(Device d) { return (d.mode() & 8) == 0; }
            negative-remainder  # int f(int[] a, @IntRange(from = -3, to = 3) int offset) { return a[offset % a.length]; }
            negative-remainder  # int f(int[] a, @IntRange(from = -3, to = 3) int step) { return a[(step + 1) % 4]; }
            negative-remainder  # int f(int[] a, Device d) { return a[d.tilt() % 4]; }
            shift-out-of-range  # int f(int x, @IntRange(from = 32, to = 40) int n) { return x << n; }
            shift-out-of-range  # long f(long x, @IntRange(from = 64, to = 70) int n) { return x >>> n; }
            shift-out-of-range  # int f(int x, Device d) { return x >> d.pin(); }
            int-shift-to-long   # long f(@IntRange(from = 32, to = 40) int n) { return 1 << n; }
            sign-extension      # long f(@Unsigned int x) { return x; }
            sign-extension      # int f(@Unsigned byte x) { return x; }
            sign-extension      # @Unsigned int count; long f() { return count; }
            sign-extension      # long f(int x) { @Unsigned int copy = x; return copy; }
            sign-extension      # long f(Device d) { return d.ticks(); }
            sign-extension      # int f(ByteBuf in) { return in.readByte() << 8 | in.readByte(); }
            sign-extension      # long f(ByteBuf in) { return (long) in.readInt() << 32 | in.readInt(); }
            impossible-bit-test # boolean f(ByteBuf in) { var b = in.readByte(); return b == 0x80; }
            impossible-bit-test # boolean f(ByteBuf in) { return (in.readUnsignedByte() & 0x100) != 0; }
            impossible-bit-test # boolean f(Device d) { return d.status() == 0xFF; }
            """)
    void proves(String rule, String members) throws IOException {
        assertEquals(List.of(rule), rulesIn(members, true));
        assertEquals(List.of(rule), rulesIn(members, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            boolean f(@IntRange(from = 0, to = 7) int n) { return n < 0 || n > 7 || (n & ~7) != 0 || (n & 0xF8) != 0; }
            boolean f(@Mode int mode) { return (mode & 12) != 0 && (mode & ~11) == 0; }
            void f(@Mode int mode) { if (mode == 1 || (mode & 4) != 0) { throw new Error(); } }
            void f(@Mode int mode) { com.google.common.base.Preconditions.checkArgument((mode & 4) == 0); }
            boolean f(@Mode int mode, int more) { mode |= more; return (mode & 4) != 0; }
            boolean f(@Mode int mode, int other, boolean c) { int m = c ? mode : other; return (m & 4) != 0; }
            @Mode private int mode; void hide() { mode |= 4; } boolean f() { return (mode & 4) != 0; }
            boolean f(@IntRange(from = 0, to = 255) byte b) { return (b & 0x80) != 0; }
            int f(int[] a, @IntRange(from = -3) int step) { return a[(step + 4) % 4]; }
            int f(int[] a, @GTENegativeOne int at) { return at == -1 ? 0 : a[at % 5]; }
            int f(int[] a, String s) { return a[s.indexOf('a') % 4]; }
            int f(int x, @IntRange(from = 32, to = 40) int n) { return x << (n - 32); }
            int f(@IntRange(from = 0, to = 63) int n) { return n >= 32 ? 1 << n : 0; }
            long f(@Unsigned int x) { return Integer.toUnsignedLong(x); }
            boolean f(@Unsigned byte a, @Unsigned byte b) { return a == b || a == (byte) 0xFF || a == 0; }
            int f(@Unsigned byte a, @Unsigned byte b) { return Integer.compareUnsigned(a, b); }
            void f(@Unsigned byte a, java.io.OutputStream out) throws Exception { out.write(a); }
            int f(ByteBuf in) { return in.readUnsignedByte() << 8 | in.readUnsignedByte(); }
            boolean f(org.other.ByteBuf in) { return in.readByte() == 0xFF; }
            boolean f(Device d) { return d.untyped() == 0xFF; }
            long f(Device d, int at) { return d.word(at) << 40; }
            """)
    void staysQuiet(String members) throws IOException {
        assertEquals(List.of(), rulesIn(members, false));
    }

    private List<String> rulesIn(String members, boolean isGated) throws IOException {
        Path file = Files.writeString(root.resolve("A.java"), """
                import io.netty.buffer.ByteBuf;
                import org.example.Device;
                class A { @IntDef(flag = true, value = {1, 2, 8}) @interface Mode {} %s }""".formatted(members));
        EngineOptions options = Engines.options(root, List.of(), 1, isGated, CONTRACTS);
        FileResult result =
                Engines.results(List.of(file), Map.of(), options, Rules.ALL).get(0);
        assertNull(result.problem());
        return result.findings().stream().map(Finding::rule).toList();
    }
}

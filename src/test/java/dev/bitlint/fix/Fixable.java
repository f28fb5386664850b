package dev.bitlint.fix;

import java.util.List;

/**
 * Code that some rule has a fix for. {@code $x} is its input, {@code $T} that input's type, {@code $B} the box and
 * {@code $W} the width. {@code $v} is a variable that starts as the input, and {@code n} is any int.
 *
 * @param steps the statements that come first
 * @param type that of {@code result}, or {@code Object} if it is no number
 */
record Fixable(List<String> steps, String result, String type) {
    static final List<Fixable> EQUIVALENT = List.of(
            of("$T", "$x << 5 | $x >>> ($W - 5)"),
            of("$T", "($x << n) | ($x >>> -n)"),
            of("$T", "($x >>> n) | ($x << ($W - n))"),
            of("$T", "($x << n) + ($x >>> ($W - n))"),
            of("$T", "($x >>> SEVEN) ^ ($x << $B.SIZE - SEVEN)"),
            of("$T", "Long by = (long) n;", "($x << by) | ($x >>> ($W - by))"),
            of("$T", "$T high = $x << 3;", "high | $x >>> ($W - 3)"),
            of(
                    "int",
                    "int word = (int) (long) $x;",
                    "word << 24 | (word & 0xFF00) << 8 | word >>> 8 & 0xFF00 | word >>> 24"),
            of("Object", "$B.bitCount($x) == 0"),
            of("Object", "0 < $B.bitCount($x & n)"),
            of("Object", "java.util.BitSet set = java.util.BitSet.valueOf(new long[] {$x});", "set.cardinality() != 0"),
            of(
                    "Object",
                    "java.util.BitSet set = new java.util.BitSet() { public boolean isEmpty() { return true; } };",
                    "set.set((int) (long) $x & 7);",
                    "set.cardinality() == 0"),
            of("$T", "$x % 8"),
            of("$T", "($x >>> 1) % SIXTEEN"),
            of("int", "Math.floorMod($x, 32)"),
            of("$T", "$B.remainderUnsigned($x, 4)"),
            of("$T", "int size = 1 << (n & 15);", "$v >>>= 1;", "$v %= size;", "$v"),
            of("int", "int log = 0;", "while ($v > 1) { $v >>= 1; log++; }", "log"),
            of("int", "int log = 0;", "while (($v >>>= 1) != 0) ++log;", "log"),
            of("int", "int bits = 0;", "for ($T rest = $x; rest != 0; rest >>>= 1) bits++;", "bits"),
            of("long", "long bits;", "for (bits = 0; $v > 0; $v /= 2) bits++;", "bits"),
            of("int", "int log = 0;", "while (log < $W - 2 && ($T) 1 << log < $x) log++;", "log"),
            of("int", "(int) (Math.log($x) / Math.log(2))"),
            of("long", "(long) Math.ceil(Math.log($x) / Math.log(2))"),
            of("double", "Math.ceil(Math.log($x) / Math.log(2) - 1e-9)"),
            of("int", "int at = 0;", "while (at < $W && ($x >>> at & 1) == 0) at++;", "at"),
            of("int", "int ones = 0;", "for (int at = 0; at < $W; at++) ones += (int) ($x >>> at) & 1;", "ones"),
            of("int", "int ones = 0;", "while ($v != 0) { $v &= $v - 1; ones++; }", "ones"),
            of(
                    "int",
                    "short wanted = (short) (long) $x;",
                    "int room = 1;",
                    "while (room < wanted) room <<= 1;",
                    "room"),
            of(
                    "Object",
                    "byte[] from = Trace.bytes($x, n + 3);",
                    "byte[] to = new byte[from.length];",
                    "for (int at = 0; at < from.length; at++) to[at] = from[at];",
                    "to"),
            of(
                    "Object",
                    "byte[] from = Trace.bytes($x, n + 3), to = new byte[from.length + 2];",
                    "int next = 2;",
                    "for (byte one : from) { to[next++] = one; }",
                    "to"),
            of(
                    "Object",
                    "byte[] from = n < 0 ? null : Trace.bytes(n, 40), to = new byte[40];",
                    "for (int at = 0; at < $x; at++) to[at] = from[at];",
                    "to"),
            of(
                    "Object",
                    "byte[] both = new byte[40];",
                    "both[0] = (byte) (long) $x;",
                    "for (int at = 0; at < 39; at++) both[at + 1] = both[at];",
                    "both"));

    static final List<Fixable> REPAIRABLE = List.of(
            of("long", "long bit = 1 << n;", "bit & $x"),
            of("long", "(long) $x & 1 << n"),
            of("int", "byte[] data = Trace.bytes($x, 4);", "int at = 0;", "data[at++] << 8 | data[at++]"),
            of("int", "byte[] data = Trace.bytes($x, 4);", "(data[Trace.pass(0)] & 0xFF) << 8 | data[Trace.pass(1)]"),
            of("long", "(long) n << 32 | (int) (long) $x"),
            of("$T", "$x << 5 | $x >> ($W - 5)"),
            of("$T", "int mask = (1 << (n & 7) + 1) - 1;", "($x >>> 1) % mask"),
            of("int", "int[] table = new int[7];", "table[(\"key\" + $x).hashCode() % table.length]"),
            of(
                    "long",
                    "int[] table = new int[3];",
                    "var slot = new java.util.Random($x).nextLong() % 3;",
                    "table[(int) slot] + slot"),
            of("Object", "new java.util.Random($x).nextInt() % 2 == 1"),
            of("int", "Integer.bitCount((int) ((long) $x << n))"),
            of("$T", "$x << 8 + Trace.pass(n & 0xFF)"),
            of("Object", "($x & 0x20) == 1"),
            of("int", "short limit = 2 ^ 15;", "limit + (2 ^ 10)"),
            of("int", "(int) Math.ceil(Math.log($x) / Math.log(2))"),
            of("int", "int bits = 0;", "while ($v != 0) { $v >>= 1; bits++; }", "bits"),
            of(
                    "int",
                    "byte small = (byte) (long) $x;",
                    "int ones = 0;",
                    "for (; small != 0; small >>>= 1) ones += small & 1;",
                    "ones"));

    private static Fixable of(String type, String... code) {
        return new Fixable(List.of(code).subList(0, code.length - 1), code[code.length - 1], type);
    }

    boolean mentions(String text) {
        return result.contains(text) || steps.stream().anyMatch(step -> step.contains(text));
    }
}

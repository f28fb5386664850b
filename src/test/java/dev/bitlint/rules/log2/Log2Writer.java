package dev.bitlint.rules.log2;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the body of one random log2 routine, with or without a slip. In it {@code $x} is the parameter, {@code $r} the
 * result, {@code $T} the parameter's type, {@code $1} that type's one, and {@code $f} the routine itself.
 */
final class Log2Writer {
    static final String TABLES = """
            private static final double LN_2 = Math.log(2);
            private static final byte[] BYTES = new byte[256];
            static { for (int i = 2; i < 256; i++) BYTES[i] = (byte) (BYTES[i / 2] + 1); }
            private static double real(double value) { return Math.log(value) / LN_2; }
            """;

    enum Family {
        SHIFT_LOOP,
        DOUBLING_LOOP,
        SCAN,
        LADDER,
        CHAIN,
        RECURSION,
        TABLE,
        DE_BRUIJN,
        STRING,
        FLOAT
    }

    /** What the routine is meant to give for a positive number. */
    enum Intent {
        FLOOR,
        CEILING,
        LENGTH;

        int of(long positive) {
            return Long.SIZE
                    - Long.numberOfLeadingZeros(this == CEILING ? positive - 1 : positive)
                    - (this == FLOOR ? 1 : 0);
        }
    }

    record Written(Family family, int width, Intent intent, String body) {}

    private final Random random;
    private final int width;
    private final boolean slips;
    private Intent intent = Intent.FLOOR;
    private boolean isUnguarded;

    private Log2Writer(Random random, boolean slips) {
        this.random = random;
        this.width = random.nextBoolean() ? Integer.SIZE : Long.SIZE;
        this.slips = slips;
    }

    static Written write(Random random, Family family, boolean slips) {
        Log2Writer writer = new Log2Writer(random, slips);
        String work = switch (family) {
            case SHIFT_LOOP -> writer.shiftLoop();
            case DOUBLING_LOOP -> writer.doublingLoop();
            case SCAN -> writer.scan();
            case LADDER -> writer.ladder();
            case CHAIN -> writer.chain();
            case RECURSION -> writer.recursion();
            case TABLE -> writer.table();
            case DE_BRUIJN -> writer.deBruijn();
            case STRING -> writer.string();
            case FLOAT -> writer.floating();
        };
        String guard = writer.isUnguarded
                ? ""
                : writer.any(
                        "",
                        "",
                        "if ($x <= 0) throw new IllegalArgumentException(); ",
                        "if ($x < 1) return -1; ",
                        "assert $x > 0; ");
        return new Written(family, writer.width, writer.intent, guard + work);
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String meaning(Intent meant, String code) {
        intent = meant;
        return code;
    }

    private String count() {
        return any("$r++", "++$r", "$r += 1", "$r = $r + 1");
    }

    private String halve() {
        return any("$x >>= 1", "$x >>>= 1", "$x /= 2", "$x = $x >> 1", "$x = $x / 2");
    }

    private String loop(String start, String test, String step) {
        return any(
                        "int $r = %1$s; while (%2$s) { %3$s; %4$s; } return $r;",
                        "int $r = %1$s; for (; %2$s; %3$s) %4$s; return $r;",
                        "int $r; for ($r = %1$s; %2$s; %4$s) { %3$s; } return $r;",
                        "int $r = %1$s; while (true) { if (!(%2$s)) return $r; %4$s; %3$s; }")
                .formatted(start, test, step, count());
    }

    /** The floor that an expression gives, or else the bit length. */
    private String returned(String floor) {
        return random.nextInt(3) == 0 ? meaning(Intent.LENGTH, "return " + floor + " + 1;") : "return " + floor + ";";
    }

    private String shiftLoop() {
        if (slips) {
            isUnguarded = true;
            return random.nextBoolean()
                    ? meaning(Intent.LENGTH, loop("0", "$x != 0", "$x >>= 1"))
                    : loop("0", "$x != 1", halve());
        }
        return switch (random.nextInt(5)) {
            case 0 -> loop("0", any("$x > 1", "$x >= 2", "1 < $x"), halve());
            case 1 -> loop("-1", "$x > 0", halve());
            case 2 -> meaning(Intent.LENGTH, loop("0", "$x != 0", "$x >>>= 1"));
            case 3 -> meaning(Intent.CEILING, "if ($x < 1) return 0; $x--; " + loop("0", "$x > 0", halve()));
            default ->
                "int $r = 0; while ($x >= 256) { $x >>= 8; $r += 8; } while (($x >>= 1) > 0) " + count()
                        + "; return $r;";
        };
    }

    private String doublingLoop() {
        String cap = slips ? "" : "$r < " + (width - 1) + " && ";
        return switch (random.nextInt(3)) {
            case 0 ->
                meaning(
                        Intent.CEILING,
                        "int $r = 0; while (" + cap + any("$1 << $r < $x", "$x > ($1 << $r)") + ") " + count()
                                + "; return $r;");
            case 1 ->
                meaning(
                        Intent.CEILING,
                        "$T power = 1; "
                                + loop("0", cap + "power < $x", any("power <<= 1", "power *= 2", "power += power")));
            default ->
                meaning(
                        Intent.LENGTH,
                        "$T power = 1; " + loop("0", cap + "power <= $x", any("power <<= 1", "power = 2 * power")));
        };
    }

    private String scan() {
        int top = width - (slips ? 3 + random.nextInt(2) : 1);
        if (random.nextInt(3) == 0) {
            int step = slips ? width / 4 : width / 2;
            return "int $r = 0; for (int step = " + step + "; step > 0; " + any("step >>= 1", "step /= 2")
                    + ") { if ($x >>> step != 0) { $x >>>= step; $r += step; } } " + returned("$r");
        }
        String isSet = any("($x & $1 << $r) != 0", "($x >>> $r & 1) == 1");
        return "for (int $r = " + top + "; $r >= 0; $r--) { if (" + isSet + ") return $r; } return -1;";
    }

    private List<Integer> steps(int last) {
        List<Integer> steps = new ArrayList<>();
        for (int step = width / 2; step >= last; step /= 2) {
            steps.add(step);
        }
        return steps;
    }

    private String ladder() {
        List<Integer> steps = steps(1);
        int slip = slips ? random.nextInt(3) : -1;
        int at = steps.get(random.nextInt(steps.size() - 1));
        String test = slip == 1 ? "$x >= $1 << %d" : any("$x >= $1 << %d", "$x >>> %d != 0", "($x & -$1 << %d) != 0");
        String add = any("+=", "|=");
        String rungs = steps.stream()
                .filter(step -> slip != 0 || step != at)
                .map(step -> "if (%s) { $x >>>= %d; $r %s %d; } "
                        .formatted(
                                (slip == 1 && step == at ? test.replace(">=", ">") : test).formatted(step),
                                slip == 2 && step == at ? step + 1 : step,
                                add,
                                step))
                .collect(Collectors.joining());
        return "int $r = 0; " + rungs + returned("$r");
    }

    private String chain() {
        int at = slips ? 5 + random.nextInt(width - 10) : -1;
        IntFunction<String> test = bit -> "$x " + (bit == at ? "<= " : "< ") + (2L << bit) + (bit > 29 ? "L" : "");
        String rung = any("if (%s) return %d; ", "if (%s) { return %d; } else ", "%s ? %d : ");
        String rungs = IntStream.range(0, width - 2)
                .mapToObj(bit -> rung.formatted(test.apply(bit), bit))
                .collect(Collectors.joining());
        return (rung.contains("?") ? "return " + rungs : rungs + "return ") + (width - 2) + ";";
    }

    private String recursion() {

        String half = slips ? "$x >> 1" : any("$x >> 1", "$x >>> 1", "$x / 2");
        String end = slips ? any("$x == 1", "$x == 0") : any("$x <= 1", "$x < 2", "$x <= 0");
        intent = end.endsWith("0") ? Intent.LENGTH : Intent.FLOOR;
        // A guard would answer for zero in the last step's place.
        isUnguarded = slips || intent == Intent.LENGTH;
        return any(
                        "return %s ? 0 : 1 + $f(%s);",
                        "if (%s) return 0; return $f(%s) + 1;",
                        "if (%s) { return 0; } else { int $r = $f(%s); return 1 + $r; }")
                .formatted(end, half);
    }

    private String table() {
        int at = slips ? 8 * (1 + random.nextInt(width / 8 - 1)) : -1;
        if (random.nextBoolean()) {
            return IntStream.iterate(width - 8, shift -> shift > 0, shift -> shift - 8)
                            .mapToObj(shift -> "if ($x >>> %d != 0) return %d + BYTES[(int) ($x >>> %d)]; "
                                    .formatted(shift, shift == at ? shift - 1 : shift, shift))
                            .collect(Collectors.joining())
                    + "return BYTES[(int) $x];";
        }
        int[] nibbles =
                IntStream.range(0, 16).map(n -> Intent.FLOOR.of(Math.max(n, 1))).toArray();
        if (slips) {
            nibbles[9 + random.nextInt(6)]--;
        }
        return "int[] small = " + braced(nibbles) + "; int $r = 0; while ($x >>> 4 != 0) { $x >>>= 4; $r += 4; } "
                + returned("$r + small[(int) $x]");
    }

    private static String braced(int[] numbers) {
        return IntStream.of(numbers).mapToObj(Integer::toString).collect(Collectors.joining(", ", "{", "}"));
    }

    private String deBruijn() {
        long multiplier = width == Integer.SIZE ? 0x07C4ACDDL : 0x03F79D71B4CB0A89L;
        int shift = width - Integer.numberOfTrailingZeros(width);
        int[] positions = new int[width];
        for (int bit = 0; bit < width; bit++) {
            positions[(int) ((((2L << bit) - 1) * multiplier) >>> shift) & (width - 1)] = bit;
        }
        int missing = slips ? width >> (1 + random.nextInt(2)) : -1;
        String or = any("$x |= $x >> %d; ", "$x |= $x >>> %d; ", "$x = $x | ($x >>> %d); ");
        String smear = steps(1).stream()
                .sorted()
                .filter(step -> step != missing)
                .map(or::formatted)
                .collect(Collectors.joining());
        String product = "$x * " + multiplier + (width == Long.SIZE ? "L" : "");
        return "int[] position = " + braced(positions) + "; " + smear
                + returned("position[(int) (" + product + " >>> " + shift + ")]");
    }

    private String string() {
        String owner = width == Long.SIZE ? "Long" : "Integer";
        String digits = slips && width == Long.SIZE
                ? "Integer.toBinaryString((int) $x)"
                : owner + any(".toBinaryString($x)", ".toString($x, 2)");
        return switch (random.nextInt(3)) {
            case 0 -> "return " + digits + ".length() - 1;";
            case 1 -> meaning(Intent.LENGTH, "return " + digits + ".length();");
            default -> "String digits = " + digits + "; return digits.length() - 1;";
        };
    }

    /** Which of these are exact is for the JVM to say. */
    private String floating() {
        String real = slips
                ? any("Math.log($x) * 1.4426950408889634", "(float) Math.log($x) / (float) LN_2", "real($x)")
                : any(
                        "Math.log($x) / Math.log(2)",
                        "Math.log($x) / LN_2",
                        "real($x)",
                        "StrictMath.log($x) / StrictMath.log(2.0)");
        return switch (random.nextInt(5)) {
            case 0 -> meaning(Intent.CEILING, "return (int) Math.ceil(" + real + ");");
            case 1 -> returned("(int) Math.floor(" + real + ")");
            case 2 -> "double exact = " + real + "; " + returned("(int) exact");
            case 3 -> returned("Math.getExponent((" + (slips ? "float" : "double") + ") $x)");
            default -> returned("(int) (" + real + ")");
        };
    }
}

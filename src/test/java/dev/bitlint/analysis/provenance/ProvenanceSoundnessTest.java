package dev.bitlint.analysis.provenance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.analysis.graph.Seen;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.fixtures.Javac;
import dev.bitlint.fixtures.Program;
import dev.bitlint.fixtures.Run;
import dev.bitlint.ir.Expr;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the table of random computations against what the JVM makes of them. */
class ProvenanceSoundnessTest {
    private static final int METHODS = 400;
    private static final int RUNS = 25;
    private static final String PARAMETERS = "byte b, short s, char c, int i, long w";
    private static final String HELPER = "static long join(long high, int low) { return high << 16 | low & 0xFFFF; }\n";
    private static final List<String> TEMPLATES = List.of(
            "(X & M)",
            "(M & X)",
            "(X | M)",
            "(X ^ M)",
            "(X + M)",
            "(X << D)",
            "(X >> D)",
            "(X >>> D)",
            "(X * P)",
            "(P * X)",
            "(X / P)",
            "(X % P)",
            "(X | X)",
            "(X ^ X)",
            "(X + X)",
            "(X & X)",
            "((X << D) + (X & M))",
            "((X & M) | (X & M))",
            "((byte) X)",
            "((short) X)",
            "((char) X)",
            "((int) X)",
            "((long) X)",
            "(+X)",
            "join(X, (int) X)",
            "Byte.toUnsignedInt((byte) X)",
            "Short.toUnsignedLong((short) X)",
            "Integer.toUnsignedLong((int) X)",
            "Integer.rotateLeft((int) X, D)",
            "Long.rotateRight(X, D)",
            "Integer.reverse((int) X)",
            "Long.reverse(X)",
            "Long.reverseBytes(X)",
            "Short.reverseBytes((short) X)",
            "Character.reverseBytes((char) X)",
            "Math.floorDiv(X, P)",
            "Math.floorMod(X, P)",
            "Long.divideUnsigned(X, P)",
            "Integer.remainderUnsigned((int) X, (int) P)");

    private final Random random = new Random(1);

    @Test
    void everyTracedBitIsWhatTheJvmComputes() {
        StringBuilder analysed = new StringBuilder(HELPER);
        StringBuilder compiled = new StringBuilder(HELPER);
        for (int method = 0; method < METHODS; method++) {
            String start = "static long m%d(%s) { %s v = 0; v += %s; v %s; "
                    .formatted(
                            method,
                            PARAMETERS,
                            pick(List.of("byte", "char", "int", "long")),
                            expand("X", 1, "bsciw"),
                            expand(pick(List.of("<<= D", ">>>= D", "|= X", "&= M", "+= X")), 1, "bsciw"));
            String result = expand("X", 3, "bsciwvv");
            analysed.append(start + "see(" + result + "); return 0; }\n");
            compiled.append(start + "return " + result + "; }\n");
        }
        Program program = new Javac().compile("class Traced {\n" + compiled + "}");
        List<Term> terms = Seen.in(analysed.toString()).terms();
        Map<String, Method> methods = new HashMap<>();
        program.methods().forEach(method -> methods.put(method.getName(), method));
        long copiesChecked = 0;
        for (Term term : terms) {
            for (Provenance provenance : List.of(Provenance.byTypes(), Provenance.byValues(Term::localValue))) {
                copiesChecked += check(program, methods, term, provenance.layout(term));
            }
        }
        assertEquals(METHODS, terms.size());
        assertTrue(copiesChecked > 10L * METHODS * RUNS, "too few bits were traced to a parameter: " + copiesChecked);
    }

    private long check(Program program, Map<String, Method> methods, Term term, Layout layout) {
        Method method = methods.get(term.expression().routine().name());
        long copies = 0;
        for (int run = 0; run < RUNS; run++) {
            long[] numbers = random.longs(5).toArray();
            Object[] arguments = {(byte) numbers[0], (short) numbers[1], (char) numbers[2], (int) numbers[3], numbers[4]
            };
            Run outcome = program.call(method, null, arguments);
            long result = (Long) ((Run.Returned) outcome).value();
            assertTrue(layout.value().contains(result), () -> result + " is not among " + layout.value());
            for (int position = 0; position < Long.SIZE; position++) {
                Bit bit = layout.bit(position);
                long expected = bit.equals(Bit.Plain.ONE) ? 1 : 0;
                if (bit instanceof Bit.Copy copy && copy.source().expression() instanceof Expr.LocalAccess read) {
                    expected = numbers[read.local().slot()] >> copy.index() & 1;
                    copies++;
                } else if (bit instanceof Bit.Copy || bit.equals(Bit.Plain.UNKNOWN)) {
                    continue;
                }
                assertEquals(
                        expected,
                        result >> position & 1,
                        () -> term.expression().routine().body().text() + " is not " + layout);
            }
        }
        return copies;
    }

    /** X stands for an operand, M for a mask, D for a distance and P for a power of two. */
    private String expand(String template, int depth, String variables) {
        StringBuilder text = new StringBuilder();
        for (String word : template.split("\\b", -1)) {
            text.append(
                    switch (word) {
                        case "X" ->
                            depth == 0
                                    ? String.valueOf(variables.charAt(random.nextInt(variables.length())))
                                    : expand(pick(TEMPLATES), depth - 1, variables);
                        case "M" ->
                            literal((-1L >>> random.nextInt(64)) << (random.nextBoolean() ? 0 : random.nextInt(40)));
                        case "D" ->
                            "(" + (random.nextBoolean() ? 8 * random.nextInt(5) : random.nextInt(140) - 70) + ")";
                        case "P" -> literal(1L << random.nextInt(32));
                        default -> word;
                    });
        }
        return text.toString();
    }

    private String literal(long number) {
        return random.nextBoolean() ? "(" + (int) number + ")" : "(" + number + "L)";
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

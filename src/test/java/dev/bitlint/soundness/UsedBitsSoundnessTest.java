package dev.bitlint.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.fixtures.Javac;
import dev.bitlint.fixtures.Program;
import dev.bitlint.fixtures.Run;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.lower.Lowered;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Random computations are run on the JVM, and flipping the bits that are said to be unused must change nothing. */
class UsedBitsSoundnessTest {
    private static final int METHODS = 300;
    private static final int RUNS = 20;

    /** In each, X is the value so far, Y another number, M a mask and D a distance. */
    private static final List<String> OPERATIONS = List.of(
            "(X & M)",
            "(X | M)",
            "(X ^ Y)",
            "(X + Y)",
            "(Y - X)",
            "(X * M)",
            "(X / 3)",
            "(X % 16)",
            "(-X)",
            "(~X)",
            "(X << D)",
            "(X >> D)",
            "(X >>> D)",
            "(X << (Y & 3))",
            "(X >> (Y & 12))",
            "(Y << X)",
            "(X & (Y & M))",
            "((byte) X)",
            "((short) X)",
            "((char) X)",
            "((int) X)",
            "((long) X)",
            "(Y < 0 ? X : M)",
            "(X < M ? 1 : Y)",
            "Integer.toUnsignedLong((int) X)",
            "Byte.toUnsignedInt((byte) X)",
            "Short.toUnsignedLong((short) X)",
            "Integer.rotateLeft((int) X, D)",
            "low(X, D)",
            "Math.abs(X)");

    /** In each, E is an operation on v. */
    private static final List<String> STATEMENTS = List.of(
            "v = (T) E;",
            "if (y > 0) v = (T) E;",
            "for (int i = 0; i < 2; i++) v = (T) E;",
            "v ^= E;",
            "{ long kept = E; v = (T) (kept & M); }",
            "v <<= D;",
            "v >>>= D;");

    private final Random random = new Random(Integer.getInteger("soundness.seed", 0));

    @Test
    void nothingDependsOnAnUnusedBit() {
        StringBuilder members = new StringBuilder("private static int low(long n, int by) { return (int) n << by; }\n");
        for (int method = 0; method < METHODS; method++) {
            String type = pick(List.of("byte", "char", "int", "int", "long", "long"));
            String body = random.ints(random.nextInt(3))
                    .mapToObj(any -> fill(
                            pick(STATEMENTS).replace("(T)", "(" + type + ")").replace("E", operation(1))))
                    .collect(Collectors.joining(" "));
            members.append("static long m%d(%s x, int y) { %s v = x; %s return %s; }\n"
                    .formatted(method, type, type, body, fill(operation(3))));
        }
        Program program = new Javac().compile("class Used {\n" + members + "}");
        Lowered lowered = Lowered.members(members.toString());
        Flow flow = new Flow();
        Map<String, Method> compiled =
                program.methods().stream().collect(Collectors.toMap(Method::getName, each -> each));
        int claims = 0;
        for (int method = 0; method < METHODS; method++) {
            Term x = flow.term(lowered.routine("m" + method)
                    .body()
                    .all(Expr.LocalAccess.class)
                    .get(0));
            long unused = ~UsedBits.of(x, Reach.PROGRAM);
            claims += unused << -x.type().bits() == 0 ? 0 : 1;
            for (int run = 0; run < RUNS; run++) {
                long value = random.nextLong();
                int y = random.nextInt();
                assertEquals(
                        call(program, compiled.get("m" + method), value, y),
                        call(program, compiled.get("m" + method), value ^ (unused & random.nextLong()), y),
                        x.expression().routine().body()::text);
            }
        }
        assertTrue(claims > METHODS / 3, "the run shows too little");
    }

    private static Run call(Program program, Method method, long x, int y) {
        Object first = switch (method.getParameterTypes()[0].getName()) {
            case "byte" -> (byte) x;
            case "char" -> (char) x;
            case "int" -> (int) x;
            default -> x;
        };
        return program.call(method, null, first, y);
    }

    private String operation(int depth) {
        return depth == 0 ? "v" : pick(OPERATIONS).replace("X", operation(depth - 1));
    }

    private String fill(String code) {
        return code.replace("Y", "y")
                .replaceAll(
                        "\\bM\\b", pick(List.of("0xFF", "0xFF00", "0x7F", "-16", "0xFFFFFFFFL", "0x10000000000L", "6")))
                .replaceAll("\\bD\\b", pick(List.of("1", "4", "8", "24", "31", "32", "40")));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

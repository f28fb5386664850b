package dev.bitlint.soundness;

import static dev.bitlint.soundness.Probes.mark;

import dev.bitlint.soundness.Scope.Kind;
import dev.bitlint.soundness.Scope.Variable;
import java.util.List;

/** Ties two values together by a test, a local or a helper, perhaps changes one of them, and reads both again. */
final class RelationWriter {
    /** Helpers that the evaluator sees through, and checks that it learns from. */
    static final String HELPERS = """
            private static int shared() { return shared; }
            private static int less(int n) { return n - 1; }
            private static int low(int n, int mask) { int kept = n & mask; return kept; }
            private static int cell(int[] cells, int at) { return cells[at & 1]; }
            private static boolean below(int a, int b) { return a < b; }
            private static int ordered(int a, int b) { if (a > b) throw new IllegalArgumentException(); return b - a; }
            private static int halved(int n) { return n > 3 ? halved(n >> 1) : n; }
            private static int pokedPast(int n) { if (n < shared) { shared = n - 9; } return shared - n; }
            """;

    /** The same for the fields of an object, which {@code twin} may share. */
    static final String GETTERS = """
            private int open() { return open; }
            private int reopen(int to) { int was = open; if (to > was) { open = to; } return was; }
            """;

    private final Dice dice;
    private final ExpressionWriter values;
    private final List<Variable> numbers;
    private final boolean hasThis;

    RelationWriter(Dice dice, Scope scope) {
        this.dice = dice;
        this.values = new ExpressionWriter(dice, scope);
        this.numbers =
                scope.where(variable -> variable.isNumber() && !variable.type().equals("long"));
        this.hasThis = !scope.where(variable -> variable.name().equals("open")).isEmpty();
    }

    String write() {
        return dice.oneIn(4) ? flagged() : related();
    }

    /** Sets a flag and a number together on some paths, perhaps changes one, and tests the flag. */
    private String flagged() {
        String flag = dice.name("v");
        String number = dice.name("v");
        StringBuilder code = new StringBuilder("{ int %s = 0; int %s = %s;".formatted(flag, number, operand()));
        for (int left = 1 + dice.below(4); left > 0; left--) {
            String set = dice.of(flag + " = " + dice.below(3) + ";", flag + "++;", "")
                    + dice.of(
                            number + " = " + dice.literal("int") + ";",
                            number + " &= 15;",
                            number + " = halved(" + number + " & 63);",
                            "");
            String test = dice.of(number, flag, operand()) + relation() + dice.of("1", dice.literal("int"));
            code.append(dice.of(
                            " if (%s) { %s }",
                            " if (%s) { %s }",
                            " do { if (%s) break; %s } while (false);",
                            " for (int round@ = 0; round@ < 2 && %s; round@++) { %s }".replace("@", flag + left))
                    .formatted(test, set));
        }
        return code
                + " if (%s) { %s } else { %s } }"
                        .formatted(
                                flag + relation() + dice.below(3),
                                reads(mark(flag), mark(number), number),
                                reads(mark(flag), mark(number), number));
    }

    private String related() {
        String a = operand();
        String b = operand();
        String local = dice.name("v");
        String flag = dice.name("v");
        String first = dice.of(a, a, mark(local));
        String test = dice.of(
                "(" + mark(first + relation() + b) + ")",
                "(" + mark(first + relation() + b) + ")",
                "(" + mark(first + relation() + dice.literal("int")) + ")",
                "below(" + first + ", " + b + ")",
                "ordered(" + first + ", " + b + ") != 3",
                "(" + first + " & less(" + first + ")) == 0",
                flag,
                flag);
        String reads = "{ %s if (%s%s%s) { %s } %s }"
                .formatted(
                        change(),
                        dice.of(a, b, local),
                        relation(),
                        dice.literal("int"),
                        reads(a, b, local),
                        reads(a, b, local));
        return "{ int %s = %s; %s boolean %s = %s; %s %s if (%s) %s else %s %s }"
                .formatted(
                        local,
                        dice.of(a, a, a + " + 1", a + " & " + b, "Math.min(" + a + ", " + b + ")", "less(" + a + ")"),
                        change(),
                        flag,
                        first + relation() + dice.of(b, dice.literal("int")),
                        dice.oneIn(4) ? "int " + dice.name("v") + " = " + flag + " ? 3 : 40;" : "",
                        change(),
                        test,
                        reads,
                        "{ " + reads(a, b, local) + " }",
                        dice.oneIn(2) ? "" : reads(a, b, local));
    }

    private String reads(String a, String b, String local) {
        return "{ int %s = %s + %s + %s + (%s) + (%s) + (%s ? 1 : 0); }"
                .formatted(
                        dice.name("v"),
                        a,
                        b,
                        mark(local),
                        mark(dice.of(a + " - " + b, b + " - " + a)),
                        mark(dice.of(a, b) + " - " + local),
                        mark(a + relation() + b));
    }

    private String relation() {
        return dice.of(" < ", " <= ", " > ", " >= ", " == ", " != ");
    }

    private String operand() {
        String name = mark(dice.recent(numbers).name());
        return switch (dice.below(hasThis ? 12 : 9)) {
            case 0 -> mark(dice.of("shared()", "shared"));
            case 1 -> mark("low(" + name + ", " + dice.literal("int") + ")");
            case 2 -> mark(dice.of("cell(spare, 0)", "spare[0]", "spare[0 & 1]"));
            case 3 -> "(" + mark(name + dice.of(" & 63", " >> 1", " % 9")) + ")";
            case 9, 10, 11 -> mark(dice.of("open()", "open", "twin.open()", "twin.open"));
            default -> name;
        };
    }

    private String change() {
        String to = values.number("int", 0);
        return switch (dice.below(hasThis ? 16 : 14)) {
            case 0, 1 -> values.update(0) + ";";
            case 2 -> dice.of("poke", "pokedPast", "renew") + "(" + to + ");";
            case 3 -> "spare[" + dice.recent(numbers).name() + "]" + dice.of("++;", " = " + to + ";");
            case 4 -> {
                List<Variable> locals = numbers.stream()
                        .filter(variable -> variable.kind() == Kind.WRITABLE)
                        .toList();
                yield dice.recent(locals).name() + dice.of("++;", " -= 7;");
            }
            case 14, 15 -> dice.of("", "twin.") + "reopen(" + to + ");";
            default -> "";
        };
    }
}

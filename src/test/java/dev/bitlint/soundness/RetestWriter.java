package dev.bitlint.soundness;

import static dev.bitlint.soundness.Probes.mark;

import dev.bitlint.soundness.Scope.Variable;
import java.util.function.UnaryOperator;

/** Learns something of a place, changes the place by some route, and reads it again: what was learnt must be forgotten. */
final class RetestWriter {
    /** Helpers that change things behind their caller's back. */
    static final String HELPERS = """
            private static int poke(int to) { shared = to; return 1; }
            private static boolean scribble(int[] cells, int to) { cells[0] = to; cells[1] = ~to; return to > 2; }
            private static int renew(int to) { spare = new int[] {to, to, 0, 0, 1}; return 0; }
            """;

    private final Dice dice;
    private final ExpressionWriter values;
    private final Variable variable;
    private final String place;

    RetestWriter(Dice dice, Scope scope) {
        this.dice = dice;
        this.values = new ExpressionWriter(dice, scope);
        variable = dice.oneIn(2)
                ? values.writable()
                : dice.of(scope.where(v -> v.isChangeableArray() || (!v.isLocal() && v.kind() == Scope.Kind.WRITABLE)));
        place = variable.isArray() ? variable.name() + "[" + dice.below(2) + "]" : variable.name();
    }

    /** The change may be wrapped in any statement. */
    String write(UnaryOperator<String> wrap) {
        String term =
                dice.oneIn(3) ? "(" + mark(mark(place) + dice.of(" & 7", " + 1", " >> 1", " % 4")) + ")" : mark(place);
        String test = term + dice.of(" < ", " > ", " == ", " != ", " >= ");
        String reread = " long " + dice.name("v") + " = " + term + ";";
        String limit = dice.of("0", "1", "2", "4");
        String branches = "{" + reread + " } else {" + reread + " }";
        String changed = "{ " + wrap.apply(change() + ";") + reread + " }";
        return switch (dice.below(6)) {
            case 0 -> "if (" + mark(test + "(" + number(change()) + " & 3)") + ") " + branches;
            case 1 ->
                "if (" + mark(test + limit) + dice.of(" && ", " & ", " || ", " | ") + number(change()) + " != 77) "
                        + branches;
            case 2 -> "{ " + place + " = " + dice.literal(variable.type()) + "; " + changed + " }";
            case 3 -> "switch ((int) " + term + ") { case 0, 1, 2: " + changed + " break; default: " + changed + " }";
            default -> "if (" + mark(test + limit) + ") " + changed + " else " + changed;
        };
    }

    private static String number(String change) {
        return change.startsWith("scribble") ? "(" + change + " ? 1 : 2)" : "(" + change + ")";
    }

    private String change() {
        String to = values.number("int", dice.below(2));
        boolean holdsInts = variable.isArray() && variable.type().equals("int");
        return switch (dice.below(8)) {
            case 0, 1 ->
                holdsInts
                        ? "scribble(" + variable.name() + ", " + to + ")"
                        : variable.isLocal() ? place + "++" : "poke(" + to + ")";
            case 2 -> variable.name().equals("spare") ? "renew(" + to + ")" : place + " ^= " + to;
            case 3 ->
                variable.isArray() ? variable.name() + "[" + to + " & 1] += 5" : place.replace("twin.", "") + " -= 5";
            case 4 -> holdsInts ? "spare[" + dice.below(2) + "] = " + to : values.update(0);
            default -> mark(place + " = " + values.number(variable.type(), 1));
        };
    }
}

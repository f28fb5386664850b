package dev.bitlint.soundness;

import static dev.bitlint.soundness.Probes.mark;

import dev.bitlint.soundness.Scope.Kind;
import dev.bitlint.soundness.Scope.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes random statements. Each can complete normally, and each loop passes a probe, which bounds it, on every turn. */
final class StatementWriter {
    private final Dice dice;
    private final String returnType;
    private final List<String> jumps;
    private Scope scope;

    StatementWriter(Dice dice, Scope scope, String returnType) {
        this(dice, scope, returnType, List.of());
    }

    private StatementWriter(Dice dice, Scope scope, String returnType, List<String> jumps) {
        this.dice = dice;
        this.scope = scope;
        this.returnType = returnType;
        this.jumps = jumps;
    }

    String statements(int count, int depth) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < count; i++) {
            code.append(statement(depth)).append('\n');
        }
        return code.toString();
    }

    String exit() {
        return returnType.equals("void") ? "return;" : "return " + expressions().value(returnType, 2) + ";";
    }

    private ExpressionWriter expressions() {
        return new ExpressionWriter(dice, scope);
    }

    private String statement(int depth) {
        return switch (dice.below(depth > 0 ? 26 : 10)) {
            case 18, 19, 20, 21 -> new RetestWriter(dice, scope).write(this::nested);
            case 22, 23, 24, 25 -> nested(new RelationWriter(dice, scope).write());
            case 0, 1, 2 -> declaration();
            case 3, 4, 5, 6 -> expressions().update(2) + ";";
            case 7, 8 -> "if (" + expressions().condition(1) + ") " + jump();
            case 9 -> rare();
            case 10, 11 ->
                "if (" + expressions().condition(2) + ") " + block(scope, depth)
                        + (dice.oneIn(2) ? " else " + block(scope, depth) : "");
            case 12, 13, 14 -> labeled(label -> loop(label, depth));
            case 15 -> choice(depth);
            case 16 -> attempt(depth);
            default -> labeled(label -> block(scope, depth, "break " + label + ";"));
        };
    }

    private String declaration() {
        String name = dice.name("v");
        String type = dice.type();
        ExpressionWriter values = expressions();
        int form = dice.below(12);
        if (form == 0) {
            scope = scope.local(name, "boolean", dice.oneIn(2) ? Kind.FIXED : Kind.WRITABLE);
            return "boolean " + name + " = " + values.condition(1) + ";";
        }
        if (form <= 2) {
            scope = scope.local(name, type, Kind.ARRAY);
            return type + "[] " + name + " = " + (type.equals("int") ? values.array() : values.newArray(type)) + ";";
        }
        scope = scope.local(name, type, form <= 4 ? Kind.FIXED : Kind.WRITABLE);
        if (form == 5) {
            return "%s %s;\nif (%s) %s = %s; else %s = %s;"
                    .formatted(
                            type,
                            name,
                            values.condition(1),
                            name,
                            values.number(type, 1),
                            name,
                            values.number(type, 1));
        }
        return type + " " + name + " = " + values.number(type, dice.below(4)) + ";";
    }

    /** Puts a statement where its effect has to be carried out of some construct. */
    private String nested(String statement) {
        String condition = expressions().condition(0);
        String counter = dice.name("i");
        return dice.of(
                statement,
                statement,
                statement,
                "if (" + condition + ") " + statement,
                "for (int %s = 0; %s < %s; %s++) %s"
                        .formatted(counter, mark(counter), dice.of("2", "70"), counter, statement),
                "try { if (" + condition + ") " + jump() + " } finally { " + statement + " }",
                "%s: try { if (%s) break %s; } finally { %s }".formatted(counter, condition, counter, statement),
                "try { %s if (%s) throw new ArithmeticException(); %s } catch (ArithmeticException %s) {}"
                        .formatted(statement, condition, statement, counter));
    }

    private String jump() {
        if (!jumps.isEmpty() && !dice.oneIn(4)) {
            return dice.of(jumps);
        }
        return dice.oneIn(returnType.equals("void") ? 1 : 4) ? "throw new IllegalArgumentException();" : exit();
    }

    private String rare() {
        List<Variable> arrays = scope.where(Variable::isChangeableArray);
        List<Variable> rebindable =
                scope.where(v -> v.kind() == Kind.ARRAY && v.type().equals("int"));
        Variable array = dice.of(arrays);
        return switch (dice.below(6)) {
            case 4, 5 -> expressions().check("void").orElse("") + ";";
            case 0 -> "assert " + expressions().condition(1) + ";";
            case 1 ->
                "java.util.Arrays.fill(%s, %s);"
                        .formatted(array.name(), expressions().number(array.type(), 0));
            case 2 ->
                "System.arraycopy(%s, 0, %s, 1, 2);".formatted(expressions().newArray(array.type()), array.name());
            default -> dice.of(rebindable).name() + " = " + expressions().array() + ";";
        };
    }

    private String labeled(Function<String, String> body) {
        String label = dice.name("at");
        return label + ": " + body.apply(label);
    }

    private String loop(String label, int depth) {
        String[] exits = {"break;", "continue;", "break " + label + ";", "continue " + label + ";"};
        ExpressionWriter values = expressions();
        String name = dice.name("i");
        String counter = mark(name);
        Scope counted = scope.local(name, "int", dice.oneIn(4) ? Kind.WRITABLE : Kind.COUNTER);
        Variable array = dice.of(scope.where(Variable::isArray));
        String x = values.writable().name();
        return switch (dice.below(9)) {
            case 0, 1, 2 ->
                "for (int %s = %s; %s; %s) %s"
                        .formatted(
                                name,
                                dice.oneIn(4) ? values.number("int", 1) : dice.of("0", "0", "1"),
                                mark(counter
                                        + dice.of(" < ", " < ", " <= ", " != ")
                                        + dice.of(
                                                "4",
                                                "8",
                                                "33",
                                                "100",
                                                array.name() + ".length",
                                                values.number("int", 1))),
                                mark(name
                                        + dice.of(
                                                "++",
                                                "++",
                                                "++",
                                                " += 2",
                                                " += 8",
                                                " <<= 1",
                                                " += " + values.number("int", 0))),
                                block(counted, depth, exits));
            case 3 ->
                "for (int %s = %s; %s; %s) %s"
                        .formatted(
                                name,
                                values.number("int", 1),
                                mark(counter + dice.of(" > 0", " >= 0", " != 0")),
                                mark(name + dice.of("--", " -= 8", " >>= 1", " >>>= 1", " /= 2")),
                                block(counted, depth, exits));
            case 4 ->
                "for (; %s; %s) %s"
                        .formatted(
                                mark(mark(x) + dice.of(" != 0", " > 1")),
                                mark(x + dice.of(" >>>= 1", " >>= 1", " &= " + x + " - 1")),
                                block(scope, depth, exits));
            case 5 -> "while (" + values.condition(1) + ") " + block(scope, depth, exits);
            case 6 -> "do " + block(scope, depth, exits) + " while (" + values.condition(1) + ");";
            case 7 ->
                dice.of("while (true)", "for (;;)") + " { if (" + values.condition(1) + ") break; "
                        + block(scope, depth, exits) + " }";
            default -> {
                String type = dice.oneIn(3) ? "long" : array.type();
                yield "for (%s %s : %s) %s"
                        .formatted(
                                type, name, array.name(), block(scope.local(name, type, Kind.WRITABLE), depth, exits));
            }
        };
    }

    private String choice(int depth) {
        boolean arrows = dice.oneIn(3);
        StringBuilder code = new StringBuilder("switch (" + expressions().selector() + ") {\n");
        List<String> labels = new ArrayList<>(List.of("case 0", "case 1, 3", "case 2", "case -1", "default"));
        for (int count = 1 + dice.below(4); count > 0; count--) {
            code.append(labels.remove(dice.below(labels.size()))).append(arrows ? " -> " : ": ");
            code.append(block(scope, depth - 1, "break;")).append(arrows || dice.oneIn(3) ? "\n" : " break;\n");
        }
        return code.append('}').toString();
    }

    private String attempt(int depth) {
        String caught = dice.of("RuntimeException", "ArithmeticException", "IndexOutOfBoundsException");
        String handler = " catch (" + caught + " " + dice.name("e") + ") " + block(scope, depth - 1);
        String finalizer = " finally " + block(scope, depth - 1);
        return "try " + block(scope, depth) + dice.of(handler, finalizer, handler + finalizer);
    }

    private String block(Scope inner, int depth, String... moreJumps) {
        List<String> all = new ArrayList<>(jumps);
        all.addAll(List.of(moreJumps));
        return "{\n" + new StatementWriter(dice, inner, returnType, all).statements(1 + dice.below(3), depth - 1) + "}";
    }
}

package dev.bitlint.soundness;

import static dev.bitlint.soundness.Probes.mark;

import dev.bitlint.soundness.Scope.Helper;
import dev.bitlint.soundness.Scope.Kind;
import dev.bitlint.soundness.Scope.Variable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes random expressions, each with a probe on it. A number of some type is one that can be assigned to it. */
record ExpressionWriter(Dice dice, Scope scope) {
    String number(String type, int depth) {
        if (!type.equals("int") && !type.equals("long")) {
            return group("(" + type + ") (" + number(anyWidth(), depth) + ")");
        }
        if (depth <= 0) {
            return dice.oneIn(4) ? dice.literal(type) : read(type);
        }
        String inner = number(type, depth - 1);
        return switch (dice.below(22)) {
            case 0, 1, 2 ->
                group(inner + dice.of(" & ", " & ", " % ", " / ", " | ", " + ", " - ", " * ") + dice.nonZero(type));
            case 3, 4, 5 ->
                group(inner
                        + dice.of(" + ", " - ", " * ", " & ", " | ", " ^ ", " + ", " & ", dice.of(" % ", " / "))
                        + number(type, depth - 1));
            case 6, 7 ->
                group(inner
                        + dice.of(" << ", " >> ", " >>> ")
                        + (dice.oneIn(2) ? number(anyWidth(), 0) : dice.literal("int")));
            case 8 -> group(dice.of("- ", "~", "+ ") + "(" + inner + ")");
            case 9 ->
                group("(" + dice.of(type, "int", "byte", "short", "char") + ") (" + number(anyWidth(), depth - 1)
                        + ")");
            case 10 -> group(condition(depth - 1) + " ? " + inner + " : " + number(type, depth - 1));
            case 11 -> as(type, "(" + update(depth - 1) + ")");
            case 12, 13 -> library(type, inner, depth);
            case 14, 15 -> call(type, depth);
            case 16 -> idiom(type);
            case 17 -> rare(type, depth);
            default -> number(type, 0);
        };
    }

    String value(String type, int depth) {
        return type.equals("boolean") ? condition(depth) : number(type, depth);
    }

    private String anyWidth() {
        return dice.of("int", "int", "long");
    }

    private String read(String type) {
        List<Variable> arrays = scope.where(Variable::isArray);
        if (!arrays.isEmpty() && dice.oneIn(6)) {
            Variable array = dice.of(arrays);
            return dice.oneIn(3) ? mark(array.name() + ".length") : typed(type, array.type(), mark(element(array)));
        }
        Variable variable = dice.recent(scope.where(Variable::isNumber));
        return typed(type, variable.type(), mark(variable.name()));
    }

    private String element(Variable array) {
        String length = array.name() + ".length";
        String index = switch (dice.below(12)) {
            case 0, 4, 5, 6 -> Integer.toString(dice.below(3));
            case 1 -> mark(read("int") + " & " + group(length + " - 1"));
            case 2 -> mark("Math.floorMod(" + read("int") + ", " + length + ")");
            case 3 -> dice.oneIn(2) ? read("int") : mark("(int) (" + update(0) + ") & 1");
            default -> mark(read("int") + " & " + dice.of("1", "3"));
        };
        return array.name() + "[" + index + "]";
    }

    /** An assignment or an increment, without brackets. */
    String update(int depth) {
        List<Variable> arrays = scope.where(Variable::isChangeableArray);
        boolean inArray = !arrays.isEmpty() && dice.oneIn(6);
        Variable variable = inArray ? dice.of(arrays) : writable();
        String target = inArray ? element(variable) : variable.name();
        return mark(
                switch (dice.below(8)) {
                    case 0 -> target + dice.of("++", "--");
                    case 1 -> dice.of("++", "--") + target;
                    case 2, 3, 4 -> target + " = " + number(variable.type(), depth);
                    default ->
                        target + " " + dice.of("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>") + "= "
                                + (dice.oneIn(2) ? dice.literal("int") : number(anyWidth(), depth));
                });
    }

    Variable writable() {
        return dice.recent(scope.where(variable -> variable.isNumber() && variable.kind() == Kind.WRITABLE));
    }

    private String library(String type, String inner, int depth) {
        String box = type.equals("long") ? "Long." : "Integer.";
        return mark(
                switch (dice.below(7)) {
                    case 0, 1 ->
                        "Math." + dice.of("min", "max", "min", "max", "floorMod", "floorDiv", "addExact") + "(" + inner
                                + ", " + number(type, depth - 1) + ")";
                    case 2 -> "Math.abs(" + inner + ")";
                    case 3 -> box + dice.of("rotateLeft", "rotateRight") + "(" + inner + ", " + number("int", 0) + ")";
                    case 4 ->
                        box + dice.of("compare", "compareUnsigned", "divideUnsigned", "remainderUnsigned") + "(" + inner
                                + ", " + number(type, 0) + ")";
                    default ->
                        box
                                + dice.of(
                                        "bitCount",
                                        "numberOfLeadingZeros",
                                        "numberOfTrailingZeros",
                                        "highestOneBit",
                                        "lowestOneBit",
                                        "signum",
                                        "reverse",
                                        "reverseBytes")
                                + "(" + inner + ")";
                });
    }

    private String call(String type, int depth) {
        List<Helper> helpers =
                scope.helpers().stream().filter(Helper::givesNumber).toList();
        if (helpers.isEmpty()) {
            return read(type);
        }
        Helper helper = dice.of(helpers);
        return typed(type, helper.type(), mark(call(helper, depth)));
    }

    /** A call of a helper with this return type, without a probe. */
    Optional<String> check(String type) {
        List<Helper> helpers = scope.helpers().stream()
                .filter(helper -> helper.type().equals(type))
                .toList();
        return helpers.isEmpty() ? Optional.empty() : Optional.of(call(dice.of(helpers), 1 + dice.below(2)));
    }

    private String call(Helper helper, int depth) {
        String arguments = helper.parameters().stream()
                .map(parameter -> parameter.endsWith("[]") ? array() : value(parameter, depth - 1))
                .collect(Collectors.joining(", "));
        return helper.name() + "(" + arguments + ")";
    }

    /** An int array: a new one, or another name for one that is there. */
    String array() {
        List<Variable> arrays = scope.where(
                variable -> variable.isChangeableArray() && variable.type().equals("int"));
        return arrays.isEmpty() || dice.oneIn(2)
                ? newArray("int")
                : dice.of(arrays).name();
    }

    String newArray(String type) {
        return switch (dice.below(4)) {
            case 0 -> "new " + type + "[" + mark(group(read("int") + " & 7") + " + " + dice.below(6)) + "]";
            case 1 -> "new " + type + "[" + dice.of("4", "5", "8") + "]";
            case 2 ->
                "new %s[] {%s, %s, %s, %s}"
                        .formatted(
                                type, dice.literal(type), dice.literal(type), dice.literal(type), dice.literal(type));
            default ->
                "new %s[] {%s, %s, %s, %s}"
                        .formatted(type, number(type, 0), dice.literal(type), number(type, 1), dice.literal(type));
        };
    }

    /** Forms that name one operand twice, or that make a power of two or a mask. */
    private String idiom(String type) {
        String x = dice.oneIn(8) ? number(type, 1) : read(type);
        String one = type.equals("long") ? "1L" : "1";
        return group(
                switch (dice.below(9)) {
                    case 0 -> x + " & " + group("-(" + x + ")");
                    case 1 -> x + " & " + group(x + " - 1");
                    case 2 -> x + " | " + group(x + " >>> " + dice.of("1", "2", "4"));
                    case 3 -> x + dice.of(" - ", " ^ ", " + ", " * ") + x;
                    case 4 -> group(one + " << " + x) + " - 1";
                    case 5 -> one + " << " + x;
                    case 6 -> group(x + " << 1") + " | 1";
                    case 7 -> x + " - " + group(x + dice.of(" % ", " & ") + number(type, 0));
                    default -> x + " - " + read(type);
                });
    }

    private String rare(String type, int depth) {
        String supplier = type.equals("long") ? "Long" : "Int";
        return switch (dice.below(8)) {
            case 3 ->
                mark("Integer.valueOf(" + number("int", depth - 1) + ")." + dice.of("int", "byte", "short")
                        + "Value()");
            case 4 -> mark("Colour.values()[" + read("int") + " & 1]." + dice.of("ordinal()", "code"));
            case 5 -> mark("Long.toBinaryString(" + number("long", depth - 1) + ").length()");
            case 6 ->
                group("(" + type
                        + ") Math.%s(Math.%s((double) %s) / %s)"
                                .formatted(
                                        dice.of("ceil", "floor", "round", "abs"),
                                        dice.of("log", "sqrt"),
                                        number("long", depth - 1),
                                        dice.of("Math.log(2)", "-3", "(float) " + read("int"))));
            case 7 ->
                mark(dice.of(
                                "Byte.toUnsignedInt(" + number("byte", 0),
                                "java.util.Objects.checkIndex(" + read("int") + " & 15, 13",
                                "Character.digit(" + number("char", 0) + ", 16")
                        + ")");
            case 0 ->
                mark("((java.util.function.%sSupplier) () -> %s).getAs%s()"
                        .formatted(
                                supplier, new ExpressionWriter(dice, scope.captured()).number(type, depth), supplier));
            case 1 -> group("(" + type + ") (" + read("long") + dice.of(" * 0.75", " / 2f", " + 0.5") + ")");
            default ->
                group("switch (%s) { case 0, 2 -> %s; case 1 -> { %s; yield %s; } default -> %s; }"
                        .formatted(selector(), number(type, depth - 1), update(0), number(type, 0), number(type, 0)));
        };
    }

    String selector() {
        return dice.oneIn(2) ? mark(read("int") + " & 3") : mark("(int) " + read("int"));
    }

    /** Never a constant expression, which would make the code after a loop unreachable. */
    String condition(int depth) {
        String x = mark(dice.recent(scope.where(v -> v.isNumber() && v.kind() != Kind.CONSTANT))
                .name());
        String relation = dice.of(" < ", " <= ", " > ", " >= ", " == ", " != ");
        String equality = dice.of(" == ", " != ");
        List<Variable> flags = scope.where(variable -> variable.type().equals("boolean"));
        return group(
                switch (dice.below(depth > 0 ? 17 : 9)) {
                    case 14, 15 -> check("boolean").orElse(x + " >= 0");
                    case 16 -> "(" + update(0) + ")" + relation + number("int", 0);
                    case 0, 1, 2 -> x + relation + dice.literal(anyWidth());
                    case 3 -> read(anyWidth()) + relation + x;
                    case 4 ->
                        group(x + dice.of(" & ", " % ", " >>> ", " >> ", " + ", " - ", " | ") + dice.literal("int"))
                                + relation
                                + dice.of("0", "0", dice.literal("int"));
                    case 5 ->
                        dice.of(
                                group(x + " & " + group(x + dice.of(" - 1", " + 1"))) + equality + "0",
                                mark("Long.bitCount(" + x + ")") + relation + "1",
                                group(x + " & -" + x) + equality + x);
                    case 6 ->
                        group(x + dice.of(" + ", " - ", " | ", " & ", " ^ ") + read("int"))
                                + relation
                                + number("int", 0);
                    case 7 -> group("(" + dice.type() + ") " + x) + relation + number("int", 0);
                    case 8 -> flags.isEmpty() ? x + relation + read("int") : flag(dice.of(flags), x + relation + "3");
                    case 9 -> "!" + condition(depth - 1);
                    case 10 -> number(anyWidth(), depth) + relation + x;
                    case 11 -> x + relation + number(anyWidth(), depth);
                    default ->
                        condition(depth - 1)
                                + dice.of(" && ", " || ", " && ", " || ", " & ", " | ", " ^ ", " == ")
                                + condition(depth - 1);
                });
    }

    private String flag(Variable flag, String test) {
        boolean assigns = flag.kind() == Kind.WRITABLE && dice.oneIn(2);
        return assigns ? flag.name() + dice.of(" = ", " |= ", " &= ", " ^= ") + test : dice.of("", "!") + flag.name();
    }

    private static String typed(String wanted, String actual, String code) {
        return actual.equals("long") ? as(wanted, code) : code;
    }

    private static String as(String type, String code) {
        return type.equals("long") ? code : group("(int) " + code);
    }

    private static String group(String expression) {
        return "(" + mark(expression) + ")";
    }
}

package dev.bitlint.rules.impossible;

import dev.bitlint.analysis.Names;
import dev.bitlint.analysis.Trigger;
import dev.bitlint.flow.bits.Comparison;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import java.util.List;

/**
 * Comparisons are everywhere, and analysing them all would slow every scan. So {@link ImpossibleBitTest} looks
 * at one only beside a bit operation or in a form that the sieve can see. Here each form is both a trigger and a test.
 */
final class ComparisonTriggers {
    private static final String EQUALITY = Trigger.oneOf("==", "!=");
    private static final String COMPARISON = Trigger.oneOf(EQUALITY, "<", "<=", ">", ">=");
    /** Where a type's signed or unsigned range ends. An ordering against any other number is no mix-up of the two. */
    private static final List<String> EDGES = List.of(
            "127",
            "0x7F",
            "0x7f",
            "128",
            "0x80",
            "255",
            "0xFF",
            "0xff",
            "32768",
            "0x8000",
            "65535",
            "0xFFFF",
            "0xffff",
            "0x80000000L",
            "0xFFFFFFFFL",
            "0xffffffffL");

    private static final List<String> NARROW_READERS = List.of("get", "getShort", "readByte", "readShort", "read");

    private ComparisonTriggers() {}

    static List<Trigger> all() {
        String read = Trigger.oneOf(NARROW_READERS) + " ( )";
        return List.of(
                Trigger.anyOf("|").withAnyOf("==", "!=", "> 0", "switch"),
                Trigger.anyOf(beside(EQUALITY, Trigger.LARGE_NUMBER)),
                Trigger.anyOf(beside(COMPARISON, Trigger.oneOf(EDGES))),
                Trigger.anyOf("case " + Trigger.LARGE_NUMBER, "== ( byte )", "!= ( byte )"),
                Trigger.anyOf(
                                EQUALITY + " " + Trigger.CONSTANT_NAME + " " + Trigger.noneOf(".", "("),
                                Trigger.CONSTANT_NAME + " " + EQUALITY + " " + Trigger.noneOf("null"))
                        .inFileWithAnyOf(Trigger.CONSTANT_NAME + " = " + Trigger.LARGE_NUMBER, "&"),
                Trigger.anyOf(
                                "] " + EQUALITY + " " + Trigger.oneOf(Trigger.CONSTANT_NAME, "this", "super", "("),
                                "] " + EQUALITY + " " + Trigger.NAME + " " + Trigger.oneOf(".", "("))
                        .withAnyOf(Trigger.CONSTANT_NAME),
                Trigger.anyOf(beside(EQUALITY, read)).withAnyOf(Trigger.CONSTANT_NAME),
                Trigger.anyOf("byte " + Trigger.NAME, "short " + Trigger.NAME)
                        .withAnyOf(beside(EQUALITY, Trigger.NAME + " . " + Trigger.CONSTANT_NAME)),
                Trigger.anyOf("char " + Trigger.NAME).withAnyOf(EQUALITY + " - 1"),
                Trigger.anyOf("charAt").withAnyOf(") " + EQUALITY + " - 1"),
                Trigger.anyOf("( char )").withAnyOf("read ( )"));
    }

    private static String[] beside(String operator, String operand) {
        return new String[] {operator + " " + operand, operand + " " + operator};
    }

    /** Whether a comparison of a value that comes from {@code origin} is sure to meet a trigger of the rule. */
    static boolean isTriggered(Comparison test, Expr origin) {
        Expr bound = test.bound().written();
        Routine routine = bound.routine();
        boolean isEquality = test.operator().isEquality();
        if (hasBitOperation(routine) || (isEquality && isLargeLiteral(bound))) {
            return true;
        } else if (origin.routine().equals(routine) && origin instanceof Expr.Binary or && or.is(Operator.OR)) {
            return isEquality;
        } else if (origin instanceof Expr.Cast cast
                && cast.type().is(Type.Kind.CHAR)
                && cast.text().endsWith("read()")) {
            return origin.routine().equals(routine);
        } else if (bound.site().isBracketed()) {
            return false;
        } else if (bound.text().equals("-1")) {
            return isEquality
                    && test.node().right().is(test.bound())
                    && isPlainlyChar(test.tested().written());
        } else if (bound instanceof Expr.FieldAccess constant
                && isConstantName(constant.field().name())) {
            return isEquality && (isOwnConstant(constant, origin) || isPlainlyNarrow(test, constant));
        }
        return EDGES.contains(bound.text())
                || (isEquality
                        && test.node().right().is(test.bound())
                        && bound.text().startsWith("(byte)"));
    }

    static boolean isTableTriggered(Expr.Binary test) {
        return (isElementOrRead(test.left().written()) && isConstantName(Names.of(test.right())))
                || hasBitOperation(test.routine());
    }

    private static boolean isConstantName(String name) {
        return name.matches("[A-Z][A-Z\\d_]+");
    }

    static boolean isLabelTriggered(Expr label, Expr origin) {
        return (origin instanceof Expr.Binary or && or.is(Operator.OR))
                || isLargeLiteral(label.written())
                || hasBitOperation(label.routine());
    }

    private static boolean hasBitOperation(Node node) {
        return node instanceof Expr.Binary operation
                && (operation.is(Operator.AND) || operation.operator().isShift());
    }

    private static boolean hasBitOperation(Routine routine) {
        return routine.nodes().stream().anyMatch(ComparisonTriggers::hasBitOperation);
    }

    private static boolean isLargeLiteral(Expr expression) {
        return expression instanceof Expr.Literal literal
                && literal.value() instanceof Long number
                && (number < 0 || number > Byte.MAX_VALUE)
                && !literal.site().isBracketed()
                && !literal.text().startsWith("-");
    }

    /** A constant by its simple name, where the file itself shows the large number or the mask. */
    private static boolean isOwnConstant(Expr.FieldAccess constant, Expr origin) {
        Unit unit = constant.routine().unit();
        return constant.text().equals(constant.field().name())
                && ((origin instanceof Expr.Binary and
                                && and.is(Operator.AND)
                                && origin.routine().unit().equals(unit))
                        || constant
                                .field()
                                .initializer()
                                .filter(routine -> routine.unit().equals(unit))
                                .stream()
                                .flatMap(routine -> routine.body().all(Expr.Assign.class).stream())
                                .anyMatch(store -> isLargeLiteral(store.value().written())));
    }

    private static boolean isPlainlyNarrow(Comparison test, Expr.FieldAccess constant) {
        Expr tested = test.tested().written();
        if (tested instanceof Expr.LocalAccess access) {
            Node declaration = access.local().declaration();
            return constant.text().matches("\\w+\\.\\w+")
                    && (declaration == null
                            ? tested.type().is("byte") || tested.type().is("short")
                            : declaration.text().matches("(?s)(final )?(byte|short) .*"));
        }
        return test.node().left().is(test.tested()) && isElementOrRead(tested);
    }

    private static boolean isPlainlyChar(Expr tested) {
        if (tested instanceof Expr.LocalAccess access && tested.type().is("char")) {
            Node declaration = access.local().declaration();
            return declaration == null || declaration.text().matches("(?s)(final )?char .*");
        }
        return tested instanceof Expr.Call call && call.name().equals("charAt");
    }

    private static boolean isElementOrRead(Expr tested) {
        return !tested.site().isBracketed()
                && (tested instanceof Expr.ArrayAccess
                        || (tested instanceof Expr.Call call
                                && call.arguments().isEmpty()
                                && NARROW_READERS.contains(call.name())));
    }
}

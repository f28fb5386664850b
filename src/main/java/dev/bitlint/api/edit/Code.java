package dev.bitlint.api.edit;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** A piece of replacement text that knows how tightly it binds, so that it gets just the brackets it needs. */
public record Code(String text, int precedence, boolean bracketed) {
    private static final int ASSIGNMENT = 1;
    private static final int CONDITIONAL = 2;
    private static final int UNARY = 13;
    private static final int PRIMARY = 14;

    /** An expression as the user wrote it. As an operand it keeps the user's brackets. */
    public static Code of(Expr expression) {
        Expr written = expression.written();
        return new Code(written.text(), precedenceOf(written), written.site().isBracketed());
    }

    /** A name or a literal. */
    public static Code atom(String text) {
        return new Code(text, text.startsWith("-") ? UNARY : PRIMARY, false);
    }

    /** The hex literal with the lowest {@code bits} set, a multiple of four. */
    public static Code lowMask(int bits, boolean isLong) {
        return atom("0x" + "F".repeat(bits / 4) + (isLong ? "L" : ""));
    }

    /** Another number, with a literal's base and suffix. */
    public static Code likeLiteral(Expr.Literal literal, long number) {
        boolean isLong = literal.type().is(Type.Kind.LONG);
        long bits = isLong ? number : Integer.toUnsignedLong((int) number);
        String text = literal.text();
        String digits = Long.toString(number);
        if (text.matches("0[xX].*")) {
            boolean isLowerCase = text.matches(".*[a-f].*");
            digits = text.substring(0, 2) + String.format(Locale.ROOT, isLowerCase ? "%x" : "%X", bits);
        } else if (text.matches("0[bB].*")) {
            digits = text.substring(0, 2) + Long.toBinaryString(bits);
        }
        return atom(isLong ? digits + "L" : digits);
    }

    public static Code call(String method, Code... arguments) {
        return atom(Arrays.stream(arguments).map(Code::text).collect(Collectors.joining(", ", method + "(", ")")));
    }

    /** {@code Integer} or {@code Long}, before a method's name. */
    public static String owner(int width) {
        return width == Long.SIZE ? "Long." : "Integer.";
    }

    public static Code choice(Code condition, Code whenTrue, Code whenFalse) {
        String text =
                condition.atLeast(CONDITIONAL + 1) + " ? " + whenTrue.text + " : " + whenFalse.atLeast(CONDITIONAL);
        return new Code(text, CONDITIONAL, false);
    }

    /** Adding, subtracting or shifting by {@code 0} is left out, and so is multiplying by {@code 1}. */
    public Code with(Operator operator, Code right) {
        if (((operator.isAdditive() || operator.isShift()) && right.text.equals("0"))
                || (operator == Operator.MULTIPLY && right.text.equals("1"))) {
            return this;
        } else if ((operator == Operator.ADD && text.equals("0"))
                || (operator == Operator.MULTIPLY && text.equals("1"))) {
            return right;
        }
        String text = atLeast(operator.precedence()) + " " + operator.symbol() + " "
                + right.atLeast(operator.precedence() + 1);
        return new Code(text, operator.precedence(), false);
    }

    /** Without the user's brackets, for a replacement that goes inside them. */
    public Code unbracketed() {
        return new Code(text, precedence, false);
    }

    /** As an operand of a bit operator, with brackets around a sum too: few readers know which binds tighter. */
    public Code enclosed() {
        return new Code(text, precedence, precedence <= Operator.ADD.precedence());
    }

    public Code castTo(String type) {
        return prefixed("(" + type + ") ");
    }

    public Code prefixed(String operator) {
        return new Code(operator + atLeast(text.startsWith(operator) ? PRIMARY : UNARY), UNARY, false);
    }

    /** A call of one of its methods, such as {@code isEmpty()}. */
    public Code dot(String member) {
        return atom(atLeast(PRIMARY) + "." + member);
    }

    /** Whether it is a name, a number, a call or the like, which never needs brackets. */
    boolean isPrimary() {
        return precedence == PRIMARY;
    }

    public static boolean isPrimary(Expr expression) {
        return precedenceOf(expression.written()) == PRIMARY;
    }

    private String atLeast(int needed) {
        return (bracketed && !isPrimary()) || precedence < needed ? "(" + text + ")" : text;
    }

    /** The text to put in an expression's place, inside any brackets that it has. */
    String inPlaceOf(Expr expression) {
        return needsBrackets(precedence, expression) ? "(" + text + ")" : text;
    }

    static boolean needsBrackets(int precedence, Expr place) {
        return !place.written().site().isBracketed() && precedence < neededAt(place);
    }

    private static int neededAt(Expr place) {
        Node parent = place.parent();
        if (parent instanceof Expr.Cast cast) {
            return cast.explicit() ? UNARY : neededAt(cast);
        } else if (parent instanceof Expr.Binary binary) {
            return binary.isCompound()
                    ? ASSIGNMENT
                    : binary.operator().precedence() + (binary.left().is(place) ? 0 : 1);
        } else if (parent instanceof Expr.Unary) {
            return UNARY;
        } else if (parent instanceof Expr.Conditional) {
            return CONDITIONAL + 1;
        } else if (parent instanceof Expr.Opaque) {
            return Operator.ADD.precedence() + 1;
        }
        boolean isTarget = (parent instanceof Expr.Call call && place.is(call.target()))
                || (parent instanceof Expr.ArrayAccess access && place.is(access.array()))
                || parent instanceof Expr.FieldAccess
                || parent instanceof Expr.ArrayLength;
        return isTarget ? PRIMARY : ASSIGNMENT;
    }

    static int precedenceOf(Expr written) {
        if (written instanceof Expr.Binary binary) {
            return binary.isCompound() ? ASSIGNMENT : binary.operator().precedence();
        } else if (written instanceof Expr.Assign assign) {
            return switch (assign.form()) {
                case PREFIX -> UNARY;
                case POSTFIX -> PRIMARY;
                default -> ASSIGNMENT;
            };
        } else if (written instanceof Expr.Conditional
                || written instanceof Expr.Closure
                || (written instanceof Expr.Opaque other && !other.operands().isEmpty())) {
            return CONDITIONAL;
        }
        boolean prefixed = written instanceof Expr.Unary
                || written instanceof Expr.Cast
                || written instanceof Expr.Switch
                || (written instanceof Expr.Literal && written.text().startsWith("-"));
        return prefixed || written instanceof Expr.NewArray ? UNARY : PRIMARY;
    }
}

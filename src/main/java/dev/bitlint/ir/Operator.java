package dev.bitlint.ir;

/** A binary operator. Precedence grows with how tightly it binds. */
public enum Operator {
    MULTIPLY("*", 12),
    DIVIDE("/", 12),
    REMAINDER("%", 12),
    ADD("+", 11),
    SUBTRACT("-", 11),
    SHIFT_LEFT("<<", 10),
    SHIFT_RIGHT(">>", 10),
    SHIFT_RIGHT_UNSIGNED(">>>", 10),
    LESS("<", 9),
    LESS_OR_EQUAL("<=", 9),
    GREATER(">", 9),
    GREATER_OR_EQUAL(">=", 9),
    EQUAL("==", 8),
    NOT_EQUAL("!=", 8),
    AND("&", 7),
    XOR("^", 6),
    OR("|", 5),
    CONDITIONAL_AND("&&", 4),
    CONDITIONAL_OR("||", 3);

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    public int precedence() {
        return precedence;
    }

    public boolean isAdditive() {
        return this == ADD || this == SUBTRACT;
    }

    public boolean isShift() {
        return precedence == SHIFT_LEFT.precedence;
    }

    public boolean isRightShift() {
        return this == SHIFT_RIGHT || this == SHIFT_RIGHT_UNSIGNED;
    }

    public boolean isBitwise() {
        return this == AND || this == XOR || this == OR;
    }

    /** Whether it gives the same on integers with its operands swapped. Comparisons are {@link #mirrored} instead. */
    public boolean isCommutative() {
        return isBitwise() || this == ADD || this == MULTIPLY;
    }

    public boolean isEquality() {
        return this == EQUAL || this == NOT_EQUAL;
    }

    public boolean isComparison() {
        return isEquality() || precedence == LESS.precedence;
    }

    /** The comparison that means the same with its operands swapped. */
    public Operator mirrored() {
        return switch (this) {
            case LESS -> GREATER;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            case GREATER -> LESS;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
            default -> this;
        };
    }

    /** The comparison that holds for integers exactly when this one does not. */
    public Operator negated() {
        return switch (this) {
            case LESS -> GREATER_OR_EQUAL;
            case LESS_OR_EQUAL -> GREATER;
            case GREATER -> LESS_OR_EQUAL;
            case GREATER_OR_EQUAL -> LESS;
            case EQUAL -> NOT_EQUAL;
            case NOT_EQUAL -> EQUAL;
            default -> throw new IllegalStateException(symbol + " is no comparison");
        };
    }
}

package dev.bitlint.source.sieve;

/** What code is made of, as far as that can be told before it is modelled. A binary operator has its name in the tree. */
public enum Construct {
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    ADD,
    SUBTRACT,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_UNSIGNED,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    EQUAL,
    NOT_EQUAL,
    AND,
    XOR,
    OR,
    CONDITIONAL_AND,
    CONDITIONAL_OR,
    /** A cast to a primitive type, or the one that a compound assignment or an increment implies. */
    CAST,
    /** Any other conversion. No token shows it, nor a constant or every call. */
    CONVERSION,
    CONSTANT,
    CALL,
    ARRAY_ACCESS,
    /** An integer literal whose digits set its sign bit. */
    WRAPPED_LITERAL,
    CONDITIONAL,
    SWITCH,
    LOOP,
    /** A return, or the value of a lambda or of an annotation, which needs no token. */
    RETURN,
    /** A parameter of a primitive integral type. */
    INTEGER_PARAMETER;

    /** Stands for it in a set that is held in a long. */
    @SuppressWarnings("EnumOrdinal") // No set outlives the scan.
    public long bit() {
        return 1L << ordinal();
    }
}

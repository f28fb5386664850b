package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;

/** All that each integral type allows, made once. */
final class TypeRanges {
    private static final Value BOOLEAN = Value.range(Integer.SIZE, 0, 1);
    private static final Value BYTE = Value.range(Integer.SIZE, Byte.MIN_VALUE, Byte.MAX_VALUE);
    private static final Value SHORT = Value.range(Integer.SIZE, Short.MIN_VALUE, Short.MAX_VALUE);
    private static final Value CHAR = Value.range(Integer.SIZE, 0, Character.MAX_VALUE);
    private static final Value INT = Value.unknown(Integer.SIZE);
    private static final Value LONG = Value.unknown(Long.SIZE);

    private TypeRanges() {}

    static Value of(Type type) {
        return switch (type.kind()) {
            case BOOLEAN -> BOOLEAN;
            case BYTE -> BYTE;
            case SHORT -> SHORT;
            case CHAR -> CHAR;
            case INT -> INT;
            default -> LONG;
        };
    }
}

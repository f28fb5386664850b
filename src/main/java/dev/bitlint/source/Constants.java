package dev.bitlint.source;

import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;
import org.jspecify.annotations.Nullable;

/** Reads the compiler's constants. */
final class Constants {
    private Constants() {}

    /** A {@code Long} for every integral type, a {@code Double} for both floating ones, a boolean, a string, or null. */
    static @Nullable Object valueOf(@Nullable Constant constant) {
        if (constant == null || constant == Constant.NotAConstant) {
            return null;
        }
        return switch (constant.typeID()) {
            case TypeIds.T_boolean -> (Object) constant.booleanValue();
            case TypeIds.T_float, TypeIds.T_double -> (Object) constant.doubleValue();
            case TypeIds.T_JavaLangString -> constant.stringValue();
            default -> (Object) constant.longValue();
        };
    }
}

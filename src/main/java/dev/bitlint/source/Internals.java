package dev.bitlint.source;

import java.lang.reflect.Field;

/** Sets the two private fields of Spoon and the compiler that have no setter. The build pins both versions. */
final class Internals {
    private Internals() {}

    static Field field(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new LinkageError("bitlint was built for another version of " + owner, e);
        }
    }

    static void set(Field field, Object target, Object value) {
        try {
            field.set(target, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }
}

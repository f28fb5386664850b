package dev.bitlint.source;

import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Reaches the few private parts of Spoon and the compiler that have no public way in. The build pins both versions. */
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

    static Method method(Class<?> owner, String name, Class<?> parameter) {
        try {
            Method method = owner.getDeclaredMethod(name, parameter);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("bitlint was built for another version of " + owner, e);
        }
    }

    static void call(Method method, Object target, Object argument) {
        try {
            method.invoke(target, argument);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(method.toString(), e);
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

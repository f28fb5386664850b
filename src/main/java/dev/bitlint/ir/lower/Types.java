package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import dev.bitlint.source.Bindings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import spoon.reflect.reference.CtArrayTypeReference;
import spoon.reflect.reference.CtTypeReference;

/** Java's rules for types. */
final class Types {
    static final Type STRING = Type.object("java.lang.String");

    private static final Map<String, Type.Kind> KINDS = kinds();

    private final Map<String, Type> named = new HashMap<>();

    private final Map<Type, Type> arrays = new HashMap<>();

    private static Map<String, Type.Kind> kinds() {
        Map<String, Type.Kind> kinds = new HashMap<>();
        List<String> boxes = List.of("Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double");
        List<Type> primitives =
                List.of(Type.BOOLEAN, Type.BYTE, Type.SHORT, Type.CHAR, Type.INT, Type.LONG, Type.FLOAT, Type.DOUBLE);
        for (int i = 0; i < boxes.size(); i++) {
            kinds.put("java.lang." + boxes.get(i), primitives.get(i).kind());
            kinds.put(primitives.get(i).name(), primitives.get(i).kind());
        }
        kinds.put(Type.VOID.name(), Type.Kind.VOID);
        return Map.copyOf(kinds);
    }

    Type named(String name) {
        Type type = named.get(name);
        if (type == null) {
            type = name.endsWith("[]")
                    ? Type.arrayOf(named(name.substring(0, name.length() - 2)))
                    : new Type(KINDS.getOrDefault(name, Type.Kind.OBJECT), name, null);
            named.put(name, type);
        }
        return type;
    }

    Type of(@Nullable CtTypeReference<?> reference) {
        return reference instanceof CtArrayTypeReference<?> array
                ? arrays.computeIfAbsent(of(array.getComponentType()), Type::arrayOf)
                : named(Bindings.erasureOf(reference));
    }

    static boolean isPrimitive(Type type) {
        return !type.is(Type.Kind.OBJECT)
                && !type.is(Type.Kind.ARRAY)
                && type.name().indexOf('.') < 0;
    }

    /** The primitive of a number's type. */
    private static Type unboxed(Type type) {
        return isPrimitive(type) ? type : Type.primitive(type.kind());
    }

    /** Unknown for anything but a number. */
    static Type promoted(Type type) {
        return promoted(type, Type.INT);
    }

    static Type promoted(Type left, Type right) {
        if (!left.isNumeric() || !right.isNumeric()) {
            return Type.UNKNOWN;
        }
        if (left.is(Type.Kind.DOUBLE) || right.is(Type.Kind.DOUBLE)) {
            return Type.DOUBLE;
        }
        if (left.is(Type.Kind.FLOAT) || right.is(Type.Kind.FLOAT)) {
            return Type.FLOAT;
        }
        return left.is(Type.Kind.LONG) || right.is(Type.Kind.LONG) ? Type.LONG : Type.INT;
    }

    /** What Java makes of a value where it wants another kind of number. A value of unknown type gets a cast too. */
    static Expr convert(Expr value, Type wanted) {
        if (value.type().isUnknown() && wanted.isNumeric()) {
            return cast(wanted.is(Type.Kind.INT) ? ImpliedTypes.asInt(value) : ImpliedTypes.forValue(value), wanted);
        }
        return cast(value, wanted);
    }

    /** The same where Java takes a number of any type, so that nothing is implied. */
    static Expr cast(Expr value, Type wanted) {
        if (!wanted.isNumeric() || wanted.is(value.type().kind())) {
            return value;
        }
        return new Expr.Cast(Sites.copy(value.site()), unboxed(wanted), value, false);
    }
}

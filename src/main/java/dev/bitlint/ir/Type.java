package dev.bitlint.ir;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A static type. A box such as {@code Integer} has its primitive's kind and its own name.
 *
 * @param name erased and qualified, with {@code .} before a nested type: {@code int}, {@code byte[]},
 *     {@code java.util.BitSet}. A type that does not resolve has the name that its import gives, or else {@code ?}
 * @param element set for arrays only
 */
public record Type(Kind kind, String name, @Nullable Type element) {
    public enum Kind {
        BOOLEAN(0),
        BYTE(Byte.SIZE),
        SHORT(Short.SIZE),
        CHAR(Character.SIZE),
        INT(Integer.SIZE),
        LONG(Long.SIZE),
        FLOAT(0),
        DOUBLE(0),
        VOID(0),
        ARRAY(0),
        OBJECT(0);

        private final int bits;

        Kind(int bits) {
            this.bits = bits;
        }
    }

    public static final Type BOOLEAN = primitive(Kind.BOOLEAN);
    public static final Type BYTE = primitive(Kind.BYTE);
    public static final Type SHORT = primitive(Kind.SHORT);
    public static final Type CHAR = primitive(Kind.CHAR);
    public static final Type INT = primitive(Kind.INT);
    public static final Type LONG = primitive(Kind.LONG);
    public static final Type FLOAT = primitive(Kind.FLOAT);
    public static final Type DOUBLE = primitive(Kind.DOUBLE);
    public static final Type VOID = primitive(Kind.VOID);
    public static final Type UNKNOWN = object("?");

    public static Type primitive(Kind kind) {
        return new Type(kind, kind.name().toLowerCase(Locale.ROOT), null);
    }

    public static Type object(String name) {
        return new Type(Kind.OBJECT, name, null);
    }

    public static Type arrayOf(Type element) {
        return new Type(Kind.ARRAY, element.name + "[]", element);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean is(String qualifiedName) {
        return name.equals(qualifiedName);
    }

    /** The name without its package or the types around it. */
    public String simpleName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** The name, without the offset that tells local classes apart. It stays the same when the file is edited. */
    public String stableName() {
        return name.replaceAll("\\.\\d+", ".");
    }

    public boolean isArrayOf(Kind other) {
        return element != null && element.kind == other;
    }

    public boolean isIntegral() {
        return bits() > 0;
    }

    public boolean isFloating() {
        return kind == Kind.FLOAT || kind == Kind.DOUBLE;
    }

    public boolean isNumeric() {
        return isIntegral() || isFloating();
    }

    public boolean isIntegralOrBoolean() {
        return isIntegral() || kind == Kind.BOOLEAN;
    }

    public boolean isUnknown() {
        return equals(UNKNOWN);
    }

    /** The size of an integral type, and 0 for any other. */
    public int bits() {
        return kind.bits;
    }

    /** The width that arithmetic on this type has: 64 for a long, otherwise 32. */
    public int width() {
        return kind == Kind.LONG ? Long.SIZE : Integer.SIZE;
    }

    // Written out because the name alone makes a quicker hash than all components.
    @Override
    public boolean equals(Object other) {
        return other instanceof Type type
                && kind == type.kind
                && name.equals(type.name)
                && Objects.equals(element, type.element);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** The keyword of a primitive or of a box's primitive. */
    public String keyword() {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}

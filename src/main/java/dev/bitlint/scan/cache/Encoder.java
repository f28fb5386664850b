package dev.bitlint.scan.cache;

import dev.bitlint.source.files.NameSet;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes what {@link Decoder} reads. Java's own streams and serialization would take much of a warm scan's time. */
@SuppressWarnings("EnumOrdinal") // Only the build that wrote a number reads it.
final class Encoder {
    /** What kind of value follows. */
    enum Tag {
        NULL,
        BOOLEAN,
        INT,
        LONG,
        STRING,
        LIST,
        ENUM,
        RECORD
    }

    private byte[] bytes = new byte[256];
    private int size;

    int size() {
        return size;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    /** Hands on what it holds, and starts afresh. */
    void drainTo(OutputStream out, Digest digest) throws IOException {
        out.write(bytes, 0, size);
        digest.add(bytes, size);
        size = 0;
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
        }
    }

    Encoder putInt(int value) {
        makeRoom(Integer.BYTES);
        bytes[size++] = (byte) value;
        bytes[size++] = (byte) (value >> 8);
        bytes[size++] = (byte) (value >> 16);
        bytes[size++] = (byte) (value >> 24);
        return this;
    }

    Encoder putLong(long value) {
        return putInt((int) value).putInt((int) (value >> Integer.SIZE));
    }

    /** A number that is mostly small, and never negative. */
    Encoder putCount(int count) {
        makeRoom(1);
        bytes[size++] = (byte) Math.min(count, Byte.MAX_VALUE);
        return count < Byte.MAX_VALUE ? this : putInt(count);
    }

    Encoder putBytes(byte[] value) {
        putCount(value.length).makeRoom(value.length);
        System.arraycopy(value, 0, bytes, size, value.length);
        size += value.length;
        return this;
    }

    Encoder putString(String value) {
        return putBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    Encoder putNames(NameSet names) {
        putCount(names.hashes().length);
        for (int hash : names.hashes()) {
            putInt(hash);
        }
        return this;
    }

    /** Takes records, enums, lists, strings and whole numbers, which is all that a finding is made of. */
    Encoder putValue(@Nullable Object value) throws ReflectiveOperationException {
        if (value == null) {
            put(Tag.NULL);
        } else if (value instanceof Boolean truth) {
            put(Tag.BOOLEAN).putCount(truth ? 1 : 0);
        } else if (value instanceof Integer number) {
            put(Tag.INT).putInt(number);
        } else if (value instanceof Long number) {
            put(Tag.LONG).putLong(number);
        } else if (value instanceof String text && isWellFormed(text)) {
            put(Tag.STRING).putString(text);
        } else if (value instanceof List<?> list) {
            put(Tag.LIST).putCount(list.size());
            for (Object element : list) {
                putValue(element);
            }
        } else if (value instanceof Enum<?> constant) {
            put(Tag.ENUM).putString(constant.getDeclaringClass().getName()).putCount(constant.ordinal());
        } else if (value instanceof Record) {
            put(Tag.RECORD).putString(value.getClass().getName());
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                putValue(component.getAccessor().invoke(value));
            }
        } else {
            throw new ReflectiveOperationException("cannot store a " + value.getClass());
        }
        return this;
    }

    /** Half of a surrogate pair does not survive UTF-8. */
    private static boolean isWellFormed(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8).equals(text);
    }

    private Encoder put(Tag tag) {
        return putCount(tag.ordinal());
    }
}

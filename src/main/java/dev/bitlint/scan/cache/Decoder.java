package dev.bitlint.scan.cache;

import dev.bitlint.finding.Finding;
import dev.bitlint.source.files.NameSet;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Encoder} wrote. */
final class Decoder {
    private static final List<Encoder.Tag> TAGS = List.of(Encoder.Tag.values());

    private final byte[] bytes;
    private int at;

    Decoder(byte[] bytes) {
        this.bytes = bytes;
    }

    int getInt() {
        at += Integer.BYTES;
        return (bytes[at - 4] & 0xFF)
                | (bytes[at - 3] & 0xFF) << 8
                | (bytes[at - 2] & 0xFF) << 16
                | bytes[at - 1] << 24;
    }

    long getLong() {
        long low = Integer.toUnsignedLong(getInt());
        return low | (long) getInt() << Integer.SIZE;
    }

    int getCount() {
        int count = bytes[at++];
        return count < Byte.MAX_VALUE ? count : getInt();
    }

    byte[] getBytes() {
        int length = getCount();
        at += length;
        return Arrays.copyOfRange(bytes, at - length, at);
    }

    String getString() {
        int length = getCount();
        at += length;
        return new String(bytes, at - length, length, StandardCharsets.UTF_8);
    }

    NameSet getNames() {
        int[] hashes = new int[getCount()];
        for (int index = 0; index < hashes.length; index++) {
            hashes[index] = getInt();
        }
        return hashes.length == 0 ? NameSet.EMPTY : new NameSet(hashes);
    }

    /** The map keeps the constructors that it has looked up. */
    @Nullable
    Object getValue(Map<String, Constructor<?>> constructors) throws ReflectiveOperationException {
        return switch (TAGS.get(getCount())) {
            case NULL -> null;
            case BOOLEAN -> getCount() != 0;
            case INT -> getInt();
            case LONG -> getLong();
            case STRING -> getString();
            case LIST -> List.of(getValues(getCount(), constructors));
            case ENUM -> ownClass(getString()).getEnumConstants()[getCount()];
            case RECORD -> {
                Constructor<?> canonical = constructorOf(getString(), constructors);
                yield canonical.newInstance(getValues(canonical.getParameterCount(), constructors));
            }
        };
    }

    private @Nullable Object[] getValues(int count, Map<String, Constructor<?>> constructors)
            throws ReflectiveOperationException {
        @Nullable Object[] values = new Object[count];
        for (int index = 0; index < count; index++) {
            values[index] = getValue(constructors);
        }
        return values;
    }

    private static Constructor<?> constructorOf(String name, Map<String, Constructor<?>> constructors)
            throws ReflectiveOperationException {
        Constructor<?> canonical = constructors.get(name);
        if (canonical == null) {
            Class<?> type = ownClass(name);
            RecordComponent[] components = type.getRecordComponents();
            Class<?>[] parameters = new Class<?>[components.length];
            for (int index = 0; index < parameters.length; index++) {
                parameters[index] = components[index].getType();
            }
            canonical = type.getConstructor(parameters);
            constructors.put(name, canonical);
        }
        return canonical;
    }

    /** A cache is data, and must not name code to run. */
    private static Class<?> ownClass(String name) throws ClassNotFoundException {
        if (!name.startsWith(Finding.class.getPackageName() + '.') && !name.equals(Verdict.class.getName())) {
            throw new ClassNotFoundException(name);
        }
        return Class.forName(name);
    }
}

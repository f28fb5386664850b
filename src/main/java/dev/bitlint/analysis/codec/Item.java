package dev.bitlint.analysis.codec;

import dev.bitlint.ir.Field;
import dev.bitlint.ir.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A value in a run of a writer or a reader. */
sealed interface Item {
    /** What stands in for a parameter, a field or a result that the run knows nothing of. */
    Scalar GUESS = new Scalar(0, false, true);

    /**
     * An integer, or a boolean as 0 or 1.
     *
     * @param isData whether it depends on the number that is written, or on the bytes that are read
     */
    record Scalar(long value, boolean isData, boolean isGuess) implements Item {
        static Scalar plain(long value) {
            return new Scalar(value, false, false);
        }

        Scalar with(long result) {
            return new Scalar(result, isData, isGuess);
        }

        Scalar with(long result, Scalar other) {
            return new Scalar(result, isData || other.isData, isGuess || other.isGuess);
        }
    }

    /** An object, an array, a buffer or a stream. What has not been stored in it is unknown. */
    final class Thing implements Item {
        final Map<Field, Item> fields = new HashMap<>();
        final NavigableMap<Long, Item> cells = new TreeMap<>();
        /** Set for an array that the run has made itself. */
        @Nullable
        Scalar length;

        long position;
    }

    static Item unknown(Type type) {
        return type.isIntegralOrBoolean() ? GUESS : new Thing();
    }

    static Scalar number(Item item) {
        if (item instanceof Scalar number) {
            return number;
        }
        throw Halt.unknown();
    }

    static Thing thing(Item item) {
        if (item instanceof Thing thing) {
            return thing;
        }
        throw Halt.unknown();
    }
}

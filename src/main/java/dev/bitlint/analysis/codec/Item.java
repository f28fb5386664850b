package dev.bitlint.analysis.codec;

import org.jspecify.annotations.Nullable;
import dev.bitlint.ir.Field;
import java.util.NavigableMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.HashMap;
import dev.bitlint.ir.Type;
/** A value in a run of a writer or a reader. */
sealed interface Item {
    /** What stands in for a parameter, a field or a result that the run knows nothing of. */
    Number GUESS = new Number(0, false, true);

    /**
     * An integer, or a boolean as 0 or 1.
     *
     * @param isData whether it depends on the number that is written, or on the bytes that are read
     */
    record Number(long value, boolean isData, boolean isGuess) implements Item {
        static Number plain(long value) {
            return new Number(value, false, false);
        }

        Number with(long result) {
            return new Number(result, isData, isGuess);
        }

        Number with(long result, Number other) {
            return new Number(result, isData || other.isData, isGuess || other.isGuess);
        }
    }

    /** An object, an array, a buffer or a stream. What has not been stored in it is unknown. */
    final class Thing implements Item {
        final Map<Field, Item> fields = new HashMap<>();
        final NavigableMap<Long, Item> cells = new TreeMap<>();
        /** Set for an array that the run has made itself. */
        @Nullable Number length;

        long position;
    }

    static Item unknown(Type type) {
        return type.isIntegralOrBoolean() ? GUESS : new Thing();
    }

    static Number number(Item item) {
        if (item instanceof Number number) {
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

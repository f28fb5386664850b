package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.codec.Item.Scalar;
import dev.bitlint.analysis.codec.Item.Thing;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bytes of one run. Whatever array, buffer or stream a writer fills is its output, and a reader's holds its input. */
final class Medium {
    private static final int MOST_BYTES = 64;

    private final @Nullable List<Byte> input;
    private final Set<Thing> used = new LinkedHashSet<>();
    private long consumed;
    private int steps;

    /** Whether the run has taken a branch on a guess. */
    boolean hasGuessed;
    /** Whether it has moved a word whose byte order is the buffer's to choose. */
    boolean hasWords;

    /** A writer has no input. */
    Medium(@Nullable List<Byte> input) {
        this.input = input;
    }

    void step() {
        if (++steps > 100 * MOST_BYTES) {
            throw Halt.unknown();
        }
    }

    Scalar lengthOf(Thing array) {
        return array.length != null
                ? array.length
                : input != null ? Scalar.plain(input.size()) : Item.GUESS.with(MOST_BYTES);
    }

    Item load(Thing from, long at, Type type) {
        checkBounds(from, at);
        Item stored = from.cells.get(at);
        if (stored != null) {
            return stored;
        } else if (from.length != null && type.isIntegral()) {
            return Scalar.plain(0);
        } else if (input == null || !type.is(Type.Kind.BYTE)) {
            return Item.unknown(type);
        }
        used.add(from);
        if (used.size() > 1) {
            throw Halt.unknown();
        } else if (at >= input.size()) {
            throw Halt.failure();
        }
        consumed = Math.max(consumed, at + 1);
        return new Scalar(input.get((int) at), true, false);
    }

    void store(Thing to, long at, Item value, Type type) {
        checkBounds(to, at);
        to.cells.put(at, value);
        if (input == null && to.length == null && type.is(Type.Kind.BYTE)) {
            used.add(to);
        }
    }

    private static void checkBounds(Thing array, long at) {
        if (at < 0 || (array.length != null && at >= array.length.value())) {
            throw Halt.unknown();
        }
    }

    /** Highest byte first, and unsigned. */
    Scalar read(Thing from, @Nullable Scalar offset, int width) {
        long start = advance(from, offset, width);
        Scalar word = Scalar.plain(0);
        for (int at = 0; at < width; at++) {
            Scalar next = Item.number(load(from, start + at, Type.BYTE));
            word = word.with(word.value() << Byte.SIZE | (next.value() & 0xFF), next);
        }
        return word;
    }

    void write(Thing to, @Nullable Scalar offset, int width, Scalar word) {
        long start = advance(to, offset, width);
        for (int at = 0; at < width; at++) {
            store(to, start + at, word.with((byte) (word.value() >> ((width - 1 - at) * Byte.SIZE))), Type.BYTE);
        }
    }

    private static long advance(Thing storage, @Nullable Scalar offset, int width) {
        if (offset != null) {
            return offset.value();
        }
        storage.position += width;
        return storage.position - width;
    }

    /** Moves part of a scratch array to a writer's stream, or fills it from a reader's. */
    void transfer(Thing stream, Thing array, long start, long count) {
        for (long at = start; at < start + count; at++) {
            step();
            if (input == null) {
                write(stream, null, 1, Item.number(load(array, at, Type.BYTE)));
            } else {
                Scalar next = read(stream, null, 1);
                store(array, at, next.with((byte) next.value()), Type.BYTE);
            }
        }
        used.remove(array);
    }

    boolean isInUse(Thing storage) {
        return used.contains(storage);
    }

    long consumed() {
        return consumed;
    }

    /** What a writer has put into one place, from its start and with no gap. It may have returned that place. */
    List<Byte> output(Item result) {
        if (result instanceof Thing made && made.length != null) {
            used.add(made);
        }
        Thing place = used.size() == 1 ? used.iterator().next() : new Thing();
        long size = place.length != null ? place.length.value() : place.cells.size();
        List<Byte> bytes = new ArrayList<>();
        for (long at = 0; at < size && at < MOST_BYTES; at++) {
            Scalar cell = Item.number(load(place, at, Type.BYTE));
            if (cell.isGuess()) {
                throw Halt.unknown();
            }
            bytes.add((byte) cell.value());
        }
        if (bytes.isEmpty()) {
            throw Halt.unknown();
        }
        return bytes;
    }
}

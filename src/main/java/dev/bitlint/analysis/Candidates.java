package dev.bitlint.analysis;

import dev.bitlint.value.Value;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The values worth trying for one input. */
final class Candidates {
    private static final long[] TELLING = {
        0, 1, -1, 2, 32, 31, 3, 255, 256, 64, 1L << 32, Integer.MIN_VALUE, 128, 8, 7, 4, 16, 15, 63, 65_536, -2
    };
    private static final int SMALL = 66;

    private Candidates() {}

    /** Those most likely to show a fault come first. {@code nearby} are the constants in the expression, and {@code further} those around it. */
    static long[] likeliestFirst(Value value, List<Long> nearby, List<Long> further) {
        if (value.isConstant()) {
            return new long[] {value.constant()};
        }
        LongStream.Builder all = LongStream.builder();
        Arrays.stream(TELLING, 0, 4).forEach(all);
        all.add(value.max()).add(value.min());
        nearby.forEach(constant -> all.add(constant).add(constant + 1).add(constant - 1));
        Arrays.stream(TELLING).forEach(all);
        for (long constant : further) {
            all.add(constant).add(constant + 1).add(constant - 1);
            // What a shift in the expression would make that constant of.
            nearby.stream()
                    .filter(distance -> distance > 0 && distance < Long.SIZE)
                    .forEach(distance -> all.add(constant << distance));
        }
        for (int bit = 2; bit < value.width(); bit++) {
            all.add(1L << bit).add((1L << bit) - 1);
        }
        LongStream.range(-SMALL / 8, SMALL).forEach(all);
        // The same bits in a type of another size or signedness.
        for (long constant : Stream.concat(nearby.stream(), further.stream()).toList()) {
            for (int size = Byte.SIZE; size < Long.SIZE; size *= 2) {
                all.add(Value.wrap(size, constant)).add(constant & Value.allBits(size));
            }
        }
        return all.build()
                .map(number -> value.contains(number) ? number : withKnownBits(value, number))
                .filter(value::contains)
                .distinct()
                .toArray();
    }

    private static long withKnownBits(Value value, long number) {
        return Value.wrap(value.width(), (number & ~value.zeros()) | value.ones());
    }

    /** The candidates that are simpler than a number, simplest first: the nearer to zero, and small positives before any negative. */
    static List<Long> simplerThan(long number, long[] candidates) {
        Comparator<Long> simplicity =
                Comparator.comparing(value -> value < 0 ? SMALL - value : value, Long::compareUnsigned);
        return Arrays.stream(candidates)
                .boxed()
                .filter(value -> simplicity.compare(value, number) < 0)
                .sorted(simplicity)
                .toList();
    }
}

package dev.bitlint.analysis.function;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Recognises the JDK's counts and rearrangements of bits. */
public final class BitFunctions {
    private static final int SAMPLES = 64;

    /** Samples alone would take a function of a few inputs for something that it only happens to match. */
    private static final int FEWEST_FREE_BITS = 8;

    public enum Kind {
        BIT_COUNT,
        TRAILING_ZEROS,
        REVERSE_BYTES,
        REVERSE
    }

    /** {@code bits} is the size of the word that it works on. Unless {@code proven}, it agrees on samples. */
    public record Found(Kind kind, int bits, boolean proven) {}

    private final Snippet snippet;

    private BitFunctions(Snippet snippet) {
        this.snippet = snippet;
    }

    public static Optional<Found> recognise(Snippet snippet) {
        BitFunctions test = new BitFunctions(snippet);
        int bits = snippet.input().type().bits();
        if (snippet.converts() || !(snippet.at(0x58) instanceof Answer.Whole first)) {
            return Optional.empty();
        } else if (first.value() == 3) {
            return snippet.at(0x70).is(3)
                    ? test.bitCount()
                    : snippet.at(0x70).is(4) ? test.trailingZeros() : Optional.empty();
        } else if (first.value() == 0x58L << (bits - Byte.SIZE) && bits > Byte.SIZE) {
            return test.permutation(Kind.REVERSE_BYTES, bits, bit -> bit ^ (bits - Byte.SIZE));
        } else if (first.value() == 0x1AL << (bits - Byte.SIZE) && bits >= Integer.SIZE) {
            return test.permutation(Kind.REVERSE, bits, bit -> bits - 1 - bit);
        }
        return Optional.empty();
    }

    /** No small set of classes decides a count of ones, so it is only sampled. */
    private Optional<Found> bitCount() {
        // A loop that runs while its input is positive counts nothing in a negative one, and is not meant for it.
        Value domain = snippet.at(-1).is(0)
                ? snippet.domain().within(0, Long.MAX_VALUE).orElse(snippet.domain())
                : snippet.domain();
        long all = Value.allBits(snippet.width());
        return Long.bitCount(domain.possibleOnes()) >= FEWEST_FREE_BITS
                        && agrees(domain, input -> Long.bitCount(input & all))
                ? Optional.of(new Found(Kind.BIT_COUNT, snippet.width(), false))
                : Optional.empty();
    }

    /** The numbers other than zero fall into classes by their lowest set bit. */
    private Optional<Found> trailingZeros() {
        Value domain = snippet.domain();
        if (!agrees(domain.without(0).orElse(domain), Long::numberOfTrailingZeros)) {
            return Optional.empty();
        }
        boolean proven = IntStream.range(0, snippet.width())
                .allMatch(bit -> domain.withBits((1L << bit) - 1, 1L << bit)
                        .map(inputs -> snippet.on(inputs).is(bit))
                        .orElse(true));
        return Optional.of(new Found(Kind.TRAILING_ZEROS, snippet.width(), proven));
    }

    /** Proven if fixing any one bit of the input fixes its place in the result, whatever the other bits are. */
    private Optional<Found> permutation(Kind kind, int bits, IntUnaryOperator place) {
        Value any = Datum.anyOf(snippet.input().type());
        LongUnaryOperator meant = input -> {
            long moved = 0;
            for (int bit = 0; bit < bits; bit++) {
                moved |= (input >>> bit & 1) << place.applyAsInt(bit);
            }
            return snippet.resultType().is(Type.Kind.CHAR) ? moved : Value.wrap(bits, moved);
        };
        if (snippet.resultType().kind() != snippet.input().type().kind() || !agrees(any, meant)) {
            return Optional.empty();
        }
        boolean proven = IntStream.range(0, bits).allMatch(bit -> {
            long target = 1L << place.applyAsInt(bit);
            return fixes(any.withBits(1L << bit, 0), result -> (result.zeros() & target) != 0)
                    && fixes(any.withBits(0, 1L << bit), result -> (result.ones() & target) != 0);
        });
        return Optional.of(new Found(kind, bits, proven));
    }

    private boolean fixes(Optional<Value> inputs, Predicate<Value> wanted) {
        return inputs.flatMap(snippet::valuesOn).filter(wanted).isPresent();
    }

    /** On the domain's ends, each single bit, and seeded random numbers. Zero is left to the caller where it is special. */
    private boolean agrees(Value domain, LongUnaryOperator meant) {
        long[] inputs = LongStream.concat(
                        LongStream.concat(
                                LongStream.of(-1, domain.min(), domain.max()), new Random(SAMPLES).longs(SAMPLES)),
                        IntStream.range(0, domain.width()).mapToLong(bit -> 1L << bit))
                .map(input -> Value.wrap(domain.width(), (input & domain.possibleOnes()) | domain.ones()))
                .filter(input -> input != 0 && domain.contains(input))
                .distinct()
                .toArray();
        return inputs.length >= FEWEST_FREE_BITS
                && Arrays.stream(inputs).allMatch(input -> snippet.at(input).is(meant.applyAsLong(input)));
    }
}

package dev.bitlint.analysis.provenance;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The low bits of a source in another order.
 *
 * @param size how many bits take part: 8, 16, 32 or 64. If the value has more, the others are 0 or copies of the top one
 * @param distance how far a rotation goes to the left; otherwise 0
 */
public record Permutation(Kind kind, Term source, int size, int distance) {
    public enum Kind {
        /** By any distance but 0. Swapping the two bytes of 16 bits counts as a byte swap. */
        ROTATION,
        BYTE_SWAP,
        BIT_REVERSAL
    }

    static Optional<Permutation> of(Layout layout) {
        long filled = layout.possibleOnes() & ~layout.smear();
        int size = Value.bitLength(filled);
        if (size < Byte.SIZE || Integer.bitCount(size) != 1 || !(layout.bit(0) instanceof Bit.Copy lowest)) {
            return Optional.empty();
        }
        Term source = lowest.source();
        int right = lowest.index();
        if (right == 0) {
            return Optional.empty();
        } else if (takes(layout, source, size, position -> position ^ (size - Byte.SIZE))) {
            return Optional.of(new Permutation(Kind.BYTE_SWAP, source, size, 0));
        } else if (takes(layout, source, size, position -> size - 1 - position)) {
            return Optional.of(new Permutation(Kind.BIT_REVERSAL, source, size, 0));
        }
        return takes(layout, source, size, position -> (position + right) % size)
                ? Optional.of(new Permutation(Kind.ROTATION, source, size, size - right))
                : Optional.empty();
    }

    private static boolean takes(Layout layout, Term source, int size, IntUnaryOperator index) {
        return IntStream.range(0, size)
                .allMatch(position -> layout.bit(position).isSame(new Bit.Copy(source, index.applyAsInt(position))));
    }
}

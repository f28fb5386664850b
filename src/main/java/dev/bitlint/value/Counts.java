package dev.bitlint.value;

/** Counting and finding set bits. */
final class Counts {
    private Counts() {}

    static Value bitCount(Value value) {
        long all = Bits.low(value.width());
        if (Members.areFew(value)) {
            return Members.map(value, a -> Long.bitCount(a & all));
        }
        int least = Math.max(Long.bitCount(value.ones()), value.contains(0) ? 0 : 1);
        return between(value, least, Long.bitCount(value.possibleOnes()));
    }

    static Value leadingZeros(Value value) {
        int width = value.width();
        if (Members.areFew(value)) {
            return Members.map(value, a -> Bits.leadingZeros(width, a));
        }
        return value.bySign(
                part -> Value.constant(width, 0),
                part -> between(part, Bits.leadingZeros(width, part.max()), Bits.leadingZeros(width, part.min())));
    }

    static Value trailingZeros(Value value) {
        int width = value.width();
        if (Members.areFew(value)) {
            return Members.map(value, a -> Bits.trailingZeros(width, a));
        }
        int highest = Long.SIZE - 1 - Long.numberOfLeadingZeros(candidatesForLowest(value));
        return between(value, value.trailingZeros(), value.contains(0) ? width : highest);
    }

    static Value highestOneBit(Value value) {
        int width = value.width();
        long all = Bits.low(width);
        if (Members.areFew(value)) {
            return Members.map(value, a -> Long.highestOneBit(a & all));
        }
        return value.bySign(part -> Value.constant(width, Bits.sign(width)), part -> {
            long least = Long.highestOneBit(part.min());
            return NormalForm.of(width, part.zeros(), 0, least, part.max(), Shape.POWER_OF_TWO);
        });
    }

    static Value lowestOneBit(Value value) {
        if (Members.areFew(value)) {
            return Members.map(value, Long::lowestOneBit);
        }
        Hull results = new Hull(value.width());
        for (long rest = candidatesForLowest(value); rest != 0; rest &= rest - 1) {
            results.add(Long.lowestOneBit(rest));
        }
        return (value.contains(0) ? results.add(0) : results).value();
    }

    /** The bits that can be the lowest one: none above a known one, and none beyond the greatest magnitude. */
    private static long candidatesForLowest(Value value) {
        long magnitude = Bits.smear(Math.abs(value.min()) | Math.abs(value.max()));
        return value.possibleOnes() & (value.ones() ^ (value.ones() - 1)) & magnitude;
    }

    private static Value between(Value counted, int least, int most) {
        return NormalForm.wrapping(counted.width(), 0, 0, least, (long) most - least);
    }
}

package dev.bitlint.value;

/** A family of bit patterns that neither a range nor known bits can describe. Each family holds 0. */
public enum Shape {
    /** At most one bit is set, so MIN_VALUE is one too. */
    POWER_OF_TWO(1),
    /** 2^n - 1, so -1 is one too. */
    LOW_MASK(2),
    /** The complement of a low mask, as in {@code -1 << n}. */
    HIGH_MASK(4),
    /** Twice a low mask: the step between two masks in {@code mask << 1 | 1}. */
    DOUBLED_MASK(8),
    NONE(16);

    private final int flag;

    Shape(int flag) {
        this.flag = flag;
    }

    /** Sets of shapes are ints, because every operation makes one. Each holds {@link #NONE}. */
    int flag() {
        return flag;
    }

    /** The set of shapes that a constant has. */
    static int setOf(int width, long value) {
        long all = Bits.low(width);
        long bits = value & all;
        int set = NONE.flag();
        if ((bits & (bits - 1)) == 0) {
            set |= POWER_OF_TWO.flag();
        }
        if (isLowMask(bits)) {
            set |= LOW_MASK.flag();
        } else if (isLowMask(bits | 1)) {
            set |= DOUBLED_MASK.flag();
        }
        if (isLowMask(bits ^ all)) {
            set |= HIGH_MASK.flag();
        }
        return bits == 0 ? set | DOUBLED_MASK.flag() : set;
    }

    /** The shape that stands for a set. Two shapes share at most two numbers, so the others can be told from those. */
    static Shape firstOf(int set) {
        return switch (Integer.lowestOneBit(set)) {
            case 1 -> POWER_OF_TWO;
            case 2 -> LOW_MASK;
            case 4 -> HIGH_MASK;
            case 8 -> DOUBLED_MASK;
            default -> NONE;
        };
    }

    /** The indexes from 0 to {@code width} give the whole family. */
    long member(int width, int index) {
        long mask = Bits.low(index);
        long pattern = switch (this) {
            case POWER_OF_TWO -> mask + 1;
            case LOW_MASK -> mask;
            case HIGH_MASK -> ~mask;
            case DOUBLED_MASK -> mask << 1;
            case NONE -> throw new IllegalStateException("NONE has no members to list");
        };
        return Bits.wrap(width, pattern);
    }

    private static boolean isLowMask(long bits) {
        return (bits & (bits + 1)) == 0;
    }
}

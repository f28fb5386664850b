package dev.bitlint.knowledge;

/** Which bits a method looks at, of a parameter that it takes as a bitmap. */
public enum Bitmap {
    ALL_BITS,
    /** One bit, whose position is given. */
    CHOSEN_BIT,
    /** Only the lowest set bit, so sign bits change nothing. */
    LOWEST_BIT,
    /** Only the highest set bit, which is as often asked of a size. */
    HIGHEST_BIT
}

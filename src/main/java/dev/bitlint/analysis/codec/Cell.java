package dev.bitlint.analysis.codec;

/**
 * A field, an element, or what one call writes or reads. It is named so that other routines and files name it alike.
 *
 * @param carrier the field that holds it, or else just the kind of storage
 * @param size in bits
 * @param isShared whether all that name it mean the very same storage, as they need not with a parameter or a stream
 */
public record Cell(String carrier, long offset, int size, boolean isShared) {
    /** One bit of a cell. */
    public record Place(Cell cell, int index) {}

    /** The number that one method returns and another takes. */
    static Cell word(int size) {
        return new Cell("word", 0, size, false);
    }

    public boolean isWord() {
        return equals(word(size));
    }
}

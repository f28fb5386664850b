package dev.bitlint.analysis.provenance;

import dev.bitlint.analysis.graph.Term;

/**
 * Bits of one source on their way into a word, or out of one. It has at least one of them.
 *
 * @param term the operand of the join, or in a split the value that is stored, passed or otherwise used
 * @param layout where its bits are in the end, after any shifts, masks and casts of the whole
 * @param overlap in a join, its positions that another piece may fill too; in a split, its source bits that another takes too
 */
public record Piece(Term term, Layout layout, long overlap) {
    public Term source() {
        return lowest().source();
    }

    /** The index in the source of its lowest bit. */
    public int from() {
        return lowest().from();
    }

    /** The position at which that bit lands. */
    public int to() {
        return lowest().to();
    }

    /** How many bits of the source it holds. Copies of the sign do not count. */
    public int size() {
        return Long.bitCount(positions());
    }

    /** Where they land. */
    public long positions() {
        return layout.copies() & ~layout.smear();
    }

    /** Which they are. */
    public long sourceBits() {
        return layout.taken(source());
    }

    /** Whether they are neighbours, in the source and where they land. */
    public boolean isContiguous() {
        return layout.runs().size() == 1;
    }

    /** The positions that it fills with copies of its sign. */
    public long smear() {
        return layout.smear();
    }

    /** Whether copies of its sign land on bits of another piece of a join, and not just on copies of that one's sign. */
    public boolean smearsOver(Piece other) {
        return (smear() & other.positions()) != 0;
    }

    private Layout.Run lowest() {
        return layout.runs().get(0);
    }
}

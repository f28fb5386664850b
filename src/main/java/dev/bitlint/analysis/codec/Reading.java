package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.codec.Cell.Place;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Field;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A number that a routine puts together from stored bits, and returns or assigns to a field.
 *
 * @param places of each bit, lowest first
 * @param scale the position in the number of the first of them
 * @param isSigned whether the last is copied into all the bits above
 * @param sources the code that reads each cell
 * @param holder the field that is or holds the storage, if there is one
 * @param target the field that it is assigned to, if it is not returned
 */
public record Reading(
        Term number,
        List<Place> places,
        int scale,
        boolean isSigned,
        Map<Cell, Term> sources,
        @Nullable Field holder,
        @Nullable Field target) {
    public int size() {
        return places.size();
    }

    public boolean isShared() {
        return sources.keySet().stream().allMatch(Cell::isShared);
    }

    /** Whether it is just one cell as it stands. */
    public boolean isWhole() {
        return sources.size() == 1 && size() == places.get(0).cell().size();
    }

    /** Whether it and a writing are about one field of the program, which one stores and the other restores. */
    public boolean restores(Writing writing) {
        return target != null
                && writing.variable() instanceof Field field
                && field.qualifiedName().equals(target.qualifiedName());
    }

    /** Whether it fetches each bit from where a writing put it, and as many as that has. */
    public boolean undoes(Writing writing) {
        return scale == 0
                && (writing.isBounded()
                        ? places.equals(writing.places())
                        : size() <= writing.size()
                                && places.equals(writing.places().subList(0, size())));
    }

    /** What it comes to if just these places hold a 1. */
    public long valueOf(Set<Place> ones) {
        long value = 0;
        for (int bit = 0; bit < size(); bit++) {
            value |= ones.contains(places.get(bit)) ? 1L << (scale + bit) : 0;
        }
        return isSigned ? Value.wrap(scale + size(), value) : value;
    }
}

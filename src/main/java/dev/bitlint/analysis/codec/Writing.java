package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.codec.Cell.Place;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Variable;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a routine stores the low bits of a parameter or a field.
 *
 * @param source a read of the variable
 * @param code the first value that is stored with some of them
 * @param places of each bit, lowest first
 * @param holder the field that is or holds the storage, if there is one
 * @param isBounded whether the code says how many bits there are, and does not just leave room up to the next field
 * @param isConditional whether some runs store them elsewhere, or not at all
 */
public record Writing(
        Variable variable,
        Term source,
        Expr code,
        List<Place> places,
        @Nullable Field holder,
        boolean isBounded,
        boolean isConditional) {
    public int size() {
        return places.size();
    }

    /** The places that hold a 1 once a number is written. */
    public Set<Place> onesOf(long number) {
        return IntStream.range(0, size())
                .filter(bit -> (number >> bit & 1) != 0)
                .mapToObj(places::get)
                .collect(Collectors.toSet());
    }
}

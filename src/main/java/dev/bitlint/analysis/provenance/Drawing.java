package dev.bitlint.analysis.provenance;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Rows of bits below a ruler, highest bit first and in whole bytes, for a fixed-width font. */
public final class Drawing {
    private record Row(String label, String bits) {}

    private final int size;
    private final List<Row> rows = new ArrayList<>();

    /** It is wide enough to show these positions. */
    public Drawing(long positions) {
        size = Math.max(Byte.SIZE, Long.SIZE - (Long.numberOfLeadingZeros(positions) & -Byte.SIZE));
        List<String> ruler = new ArrayList<>();
        for (int low = size - Byte.SIZE; low >= 0; low -= Byte.SIZE) {
            ruler.add("%-4s%4s".formatted(low + Byte.SIZE - 1, low));
        }
        rows.add(new Row("bit", String.join(" ", ruler)));
    }

    public Drawing row(String label, IntFunction<Character> symbolAt) {
        StringBuilder bits = new StringBuilder();
        for (int position = size - 1; position >= 0; position--) {
            bits.append(symbolAt.apply(position)).append(position % Byte.SIZE == 0 ? " " : "");
        }
        rows.add(new Row(label, bits.toString()));
        return this;
    }

    public Drawing field(String label, long positions) {
        return row(label, position -> (positions >> position & 1) == 0 ? '.' : '#');
    }

    public Drawing number(String label, long number) {
        return row(label, position -> (number >> position & 1) == 0 ? '0' : '1');
    }

    /** Points at some positions of the rows above. It is left out if there are none. */
    public Drawing marks(String label, long positions) {
        return positions == 0 ? this : row(label, position -> (positions >> position & 1) == 0 ? ' ' : '^');
    }

    /** Labels come last, so that long ones do not push the bits apart. */
    public List<String> lines() {
        int width = rows.get(0).bits.length();
        return rows.stream()
                .map(row -> (row.bits + " ".repeat(width)).substring(0, width) + "  " + row.label)
                .toList();
    }
}

package dev.bitlint.hover;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Bit;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.analysis.provenance.Layout;
import dev.bitlint.ir.Expr;
import java.util.ArrayList;
import java.util.List;

/** The rows of a drawing that say where bits came from: one for each source, highest first. */
final class Origins {
    /** The positions that hold bits of a source, and which bits those are, highest position first. */
    private static final class Row {
        final Term source;
        final boolean repeats;
        final List<Integer> indexes = new ArrayList<>();
        long positions;

        Row(Term source, boolean repeats) {
            this.source = source;
            this.repeats = repeats;
        }
    }

    private final Expr drawn;
    private final List<Row> rows = new ArrayList<>();
    private final long mixed;

    /** Positions that are {@code known} need no explaining. */
    Origins(Expr drawn, Layout layout, long known) {
        this.drawn = drawn;
        mixed = layout.unknown() & ~known;
        for (int position = layout.size() - 1; position >= 0; position--) {
            if (layout.bit(position) instanceof Bit.Copy copy && (known >> position & 1) == 0) {
                boolean repeats = isRepeated(layout, position, copy);
                // Where an expression is its own source, saying so tells nothing.
                if (!repeats && copy.source().expression().is(drawn)) {
                    continue;
                }
                Row row = rowFor(copy, repeats);
                row.indexes.add(copy.index());
                row.positions |= 1L << position;
            }
        }
    }

    /** The lowest of several like bits counts with the field below it, if it is the top of one. */
    private static boolean isRepeated(Layout layout, int position, Bit.Copy copy) {
        boolean topsField = layout.bit(position - 1).isSame(new Bit.Copy(copy.source(), copy.index() - 1));
        return !topsField && (layout.smear() >>> position & 0b11) != 0;
    }

    private Row rowFor(Bit.Copy copy, boolean repeats) {
        for (Row row : rows) {
            if (row.repeats == repeats
                    && row.source.isSame(copy.source())
                    && (!repeats || row.indexes.contains(copy.index()))) {
                return row;
            }
        }
        Row row = new Row(copy.source(), repeats);
        rows.add(row);
        return row;
    }

    void addTo(Drawing drawing) {
        for (Row row : rows) {
            String bits = row.repeats
                    ? "copies of bit " + row.indexes.get(0)
                    : (row.indexes.size() == 1 ? "bit " : "bits ") + stretches(row.indexes);
            drawing.field(bits + " of " + name(row.source.expression()), row.positions);
        }
        if (mixed != 0) {
            drawing.field("mixed from several bits", mixed);
        }
    }

    /** As in {@code 7..0, 15..8}. A stretch may run either way. */
    private static String stretches(List<Integer> indexes) {
        List<String> stretches = new ArrayList<>();
        for (int first = 0, last = 0; first < indexes.size(); first = ++last) {
            int step = first + 1 < indexes.size() ? Integer.signum(indexes.get(first + 1) - indexes.get(first)) : 0;
            while (step != 0 && last + 1 < indexes.size() && indexes.get(last + 1) == indexes.get(last) + step) {
                last++;
            }
            stretches.add(indexes.get(first) + (last > first ? ".." + indexes.get(last) : ""));
        }
        return String.join(", ", stretches);
    }

    private String name(Expr source) {
        if (!source.routine().unit().equals(drawn.routine().unit())) {
            return quote(source) + ", line " + source.line() + " of "
                    + source.routine().owner().simpleName();
        }
        return quote(source) + (source.line() == drawn.line() ? "" : ", line " + source.line());
    }
}

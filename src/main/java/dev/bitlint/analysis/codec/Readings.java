package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.codec.Cell.Place;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Bit;
import dev.bitlint.analysis.provenance.Layout;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what one routine fetches from storage. */
final class Readings {
    private final Provenance provenance = Provenance.byValues(Provenance::rangeOfData);
    private final Flow flow;
    private final Routine routine;
    private final Cells cells;

    Readings(Flow flow, Routine routine) {
        this.flow = flow;
        this.routine = routine;
        cells = new Cells(flow, routine);
    }

    List<Reading> find() {
        List<Reading> readings = new ArrayList<>();
        for (Stmt.Return exit : routine.body().all(Stmt.Return.class)) {
            if (exit.value() != null && !exit.isInClosure()) {
                read(exit.value(), null).ifPresent(readings::add);
            }
        }
        for (Expr.Assign store : routine.body().all(Expr.Assign.class)) {
            if (store.target() instanceof Expr.FieldAccess target && store.form() == Expr.Assign.Form.PLAIN) {
                read(store.value(), target.field())
                        .filter(reading -> !target.field().equals(reading.holder()))
                        .ifPresent(readings::add);
            }
        }
        return readings;
    }

    /** The places in a cell that the routine picks out for any purpose, a test included. */
    Set<Place> picked(Cell cell) {
        Set<Place> picked = new HashSet<>();
        for (Expr read : routine.body().all(Expr.class)) {
            if (read.type().isIntegral()
                    && Assignments.isRead(read)
                    && cellOf(flow.term(read)).filter(cell::equals).isPresent()) {
                for (Piece piece : provenance.split(flow.term(read))) {
                    for (int index = 0; index < cell.size() && piece.size() < cell.size(); index++) {
                        if ((piece.sourceBits() >> index & 1) != 0) {
                            picked.add(new Place(cell, index));
                        }
                    }
                }
            }
        }
        return picked;
    }

    private Optional<Reading> read(Expr value, @Nullable Field target) {
        if (!value.type().isIntegral()) {
            return Optional.empty();
        }
        Term number = flow.term(value);
        if (number.constant().isPresent() || number.is(Operator.SUBTRACT)) {
            return Optional.empty();
        }
        Layout layout = provenance.layout(number);
        long positions = layout.copies() & ~layout.smear();
        int scale = Long.numberOfTrailingZeros(positions);
        int end = Value.bitLength(positions);
        if (positions == 0 || (layout.unknown() | layout.ones()) != 0) {
            return Optional.empty();
        }
        List<Place> places = new ArrayList<>();
        Map<Cell, Term> sources = new LinkedHashMap<>();
        for (Layout.Run run : layout.runs()) {
            Cell cell = cellOf(run.source()).orElse(null);
            if (cell == null || run.to() != scale + places.size() || run.from() + run.size() > cell.size()) {
                return Optional.empty();
            }
            sources.putIfAbsent(cell, run.source());
            for (int bit = 0; bit < run.size(); bit++) {
                places.add(new Place(cell, run.from() + bit));
            }
        }
        boolean isSigned = layout.bit(Long.SIZE) instanceof Bit.Copy;
        if ((!isSigned && layout.bit(end) instanceof Bit.Copy)
                || Set.copyOf(places).size() < places.size()) {
            return Optional.empty();
        }
        Field holder = cells.fieldBehind(layout.runs().get(0).source()).orElse(null);
        return Optional.of(new Reading(number, places, scale, isSigned, sources, holder, target));
    }

    private Optional<Cell> cellOf(Term source) {
        if (source.expression() instanceof Expr.LocalAccess read) {
            return routine.parameters().equals(List.of(read.local()))
                            && source.version()
                                    .filter(version -> version.is(Definition.Kind.INCOMING))
                                    .isPresent()
                    ? Optional.of(Cell.word(read.type().bits()))
                    : Optional.empty();
        }
        return cells.at(source);
    }
}

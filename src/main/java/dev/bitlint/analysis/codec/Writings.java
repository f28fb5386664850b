package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.codec.Cell.Place;
import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Bit;
import dev.bitlint.analysis.provenance.Layout;
import dev.bitlint.analysis.provenance.Piece;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds where one routine stores the bits of its parameters and of fields. */
final class Writings {
    /** Beyond this an initialiser is a table. */
    private static final int MOST_ELEMENTS = 64;

    private record Key(Variable variable, @Nullable Site branch) {}

    /** The places of one variable's bits, as far as they have been found. */
    private static final class Gathered {
        final Term source;
        final Expr code;
        final @Nullable Field holder;
        final TreeMap<Integer, Place> places = new TreeMap<>();
        boolean isBounded;
        boolean isMuddled;

        Gathered(Term source, Expr code, @Nullable Field holder) {
            this.source = source;
            this.code = code;
            this.holder = holder;
        }
    }

    private final Provenance provenance;
    private final Map<Key, Gathered> gathered = new LinkedHashMap<>();
    private final Flow flow;
    private final Routine routine;
    private final Cells cells;

    Writings(Flow flow, Routine routine) {
        this.flow = flow;
        provenance = Provenance.byTypes(flow);
        this.routine = routine;
        cells = new Cells(flow, routine);
    }

    List<Writing> find() {
        routine.nodes().forEach(this::visit);
        List<Writing> writings = new ArrayList<>();
        gathered.forEach((key, bits) -> {
            if (!bits.isMuddled && !bits.places.isEmpty() && bits.places.lastKey() == bits.places.size() - 1) {
                writings.add(new Writing(
                        key.variable,
                        bits.source,
                        bits.code,
                        List.copyOf(bits.places.values()),
                        bits.holder,
                        bits.isBounded,
                        key.branch != null));
            }
        });
        return writings;
    }

    private void visit(Node node) {
        if (node instanceof Expr.Assign store
                && store.type().isIntegral()
                && !(store.target() instanceof Expr.LocalAccess)
                && mayHoldBits(store.value())
                && !isAddedTo(store)) {
            Term target = flow.term(store.target());
            cells.at(target)
                    .ifPresent(cell ->
                            add(store.value(), cell, cells.fieldBehind(target).orElse(null)));
        } else if (node instanceof Expr.Call call
                && !call.arguments().isEmpty()
                && call.argument(call.arguments().size() - 1).type().isIntegral()) {
            Term target = flow.term(call);
            cells.accessorOf(call)
                    .flatMap(accessor -> accessor.stored(call))
                    .ifPresent(value -> cells.at(target)
                            .ifPresent(cell ->
                                    add(value, cell, cells.fieldBehind(target).orElse(null))));
        } else if (node instanceof Expr.NewArray array && array.elements().size() <= MOST_ELEMENTS) {
            for (int index = 0; index < array.elements().size(); index++) {
                Expr element = array.elements().get(index);
                cells.at(array, index).ifPresent(cell -> add(element, cell, null));
            }
        } else if (node instanceof Stmt.Return exit
                && exit.value() != null
                && provenance.mayBeJoined(flow.term(exit.value()))
                && provenance.joined(flow.term(exit.value())).size() > 1) {
            add(exit.value(), Cell.word(exit.value().type().bits()), null);
        }
    }

    /** A constant or a step of a counter stores no variable's bits. */
    private boolean mayHoldBits(Expr value) {
        Term term = flow.term(value);
        return term.constant().isEmpty()
                && !(term.is(Operator.ADD) && term.right().constant().isPresent());
    }

    /** A field that is built in steps counts as it stands after the last. */
    private boolean isAddedTo(Expr.Assign store) {
        return store.target() instanceof Expr.FieldAccess access
                && access.target() == null
                && routine.assignmentsTo(access.field()).stream()
                        .anyMatch(later -> store.isBefore(later) && Cells.branchOf(later) == null);
    }

    private void add(Expr value, Cell cell, @Nullable Field holder) {
        Term stored = flow.term(value);
        List<Piece> pieces = provenance.joined(stored);
        Node branch = Cells.branchOf(value);
        for (Piece piece : pieces) {
            Variable variable = variableOf(piece.source()).orElse(null);
            boolean isPlainCopy = pieces.size() == 1
                    && piece.to() == 0
                    && piece.size() == piece.source().type().bits()
                    && piece.size() <= cell.size();
            if (variable != null && !variable.equals(holder) && !isPlainCopy && piece.isContiguous()) {
                Gathered bits = gathered.computeIfAbsent(
                        new Key(variable, branch == null ? null : branch.site()),
                        unused -> new Gathered(piece.source(), value, holder));
                place(bits, piece, pieces, provenance.layout(stored), cell);
            }
        }
    }

    /** A piece without a mask ends where the next begins. */
    private static void place(Gathered bits, Piece piece, List<Piece> all, Layout word, Cell cell) {
        int end = Math.min(piece.to() + piece.size(), cell.size());
        boolean isBounded = end < cell.size()
                || cell.size() <= Short.SIZE
                || piece.from() + piece.size() == piece.source().type().bits();
        for (Piece other : all) {
            for (Layout.Run run : other.layout().runs()) {
                if (piece.to() < run.to() && run.to() < end) {
                    end = run.to();
                    // The rest of the old word, around a hole that was cleared for this piece.
                    isBounded = run.from() == run.to();
                }
            }
        }
        for (int position = piece.to(); position < end; position++) {
            int index = piece.from() + position - piece.to();
            Place place = new Place(cell, position);
            boolean arrives = word.bit(position).isSame(piece.layout().bit(position))
                    || ((piece.overlap() >> position & 1) != 0
                            && word.bit(position).equals(Bit.Plain.UNKNOWN));
            if (!arrives || !place.equals(bits.places.computeIfAbsent(index, unused -> place))) {
                bits.isMuddled = true;
            } else if (index == bits.places.lastKey()) {
                bits.isBounded = isBounded;
            }
        }
    }

    /** The parameter or the field, if the source is one as the routine finds it. */
    private Optional<Variable> variableOf(Term source) {
        if (source.version()
                .filter(version -> !version.is(Definition.Kind.INCOMING))
                .isPresent()) {
            return Optional.empty();
        }
        return Variable.namedBy(source.expression())
                .filter(variable ->
                        variable instanceof Field || routine.parameters().contains(variable));
    }
}

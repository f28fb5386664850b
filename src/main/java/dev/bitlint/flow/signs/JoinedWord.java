package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Uses;
import dev.bitlint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/**
 * A word that is put together from fields, one of which is a signed value that was widened without a mask.
 *
 * @param piece the widened value, shifted to its place
 * @param join the first operation that joins it to something
 * @param others the other fields, from this statement and from earlier and later ones
 * @param whole the last join
 * @param top the lowest bit that belongs to no field but holds a copy of the sign; a guess if the place varies
 */
record JoinedWord(Expr piece, Expr.Binary join, List<Expr> others, Expr whole, int top, boolean placeVaries) {
    private static final int MOST_STEPS = 40;

    private record Placed(Expr piece, int distance, boolean varies) {}

    /** The words that a widened value becomes a field of. */
    static List<JoinedWord> of(Flow flow, Expr.Cast widened) {
        List<JoinedWord> words = new ArrayList<>();
        Deque<Placed> pending = new ArrayDeque<>(List.of(new Placed(widened, 0, false)));
        for (int steps = 0; !pending.isEmpty() && steps < MOST_STEPS; steps++) {
            Placed placed = pending.remove();
            for (Expr copy : flow.copies(placed.piece(), Reach.ROUTINE)) {
                nextReadOfField(copy)
                        .ifPresent(read -> pending.add(new Placed(read, placed.distance(), placed.varies())));
                if (!(copy.parent() instanceof Expr.Binary operation)) {
                    continue;
                }
                if (Uses.joins(operation)
                        && flow.constant(operation.other(copy)).isEmpty()) {
                    int top = widened.operand().type().bits() + placed.distance();
                    words.add(gather(flow, copy, operation, top, placed.varies()));
                } else if (isPlacing(flow, operation, copy)) {
                    OptionalInt distance = distanceOf(flow, operation, copy);
                    pending.add(new Placed(
                            operation, placed.distance() + distance.orElse(0), placed.varies() || distance.isEmpty()));
                }
            }
        }
        return words;
    }

    /** Where a value is stored in a field that the very next statement goes on with. */
    private static Optional<Expr> nextReadOfField(Expr value) {
        if (!(value.parent() instanceof Expr.Assign store
                && store.target() instanceof Expr.FieldAccess field
                && store.parent() instanceof Stmt.Evaluate statement)) {
            return Optional.empty();
        }
        List<Node> nodes = value.routine().nodes();
        int next = statement.endIndex();
        return nodes.subList(next, nodes.size()).stream()
                .limit(1)
                .filter(following -> Objects.requireNonNull(following.parent()).is(statement.parent()))
                .flatMap(following -> following.all(Expr.FieldAccess.class).stream())
                .filter(read -> read.field().equals(field.field()) && Assignments.isRead(read))
                .map(Expr.class::cast)
                .findFirst();
    }

    private static JoinedWord gather(Flow flow, Expr piece, Expr.Binary join, int top, boolean varies) {
        List<Expr> others = new ArrayList<>();
        Set<Site> seen = new HashSet<>(Set.of(piece.site()));
        Deque<Expr> pending = new ArrayDeque<>(List.of(piece));
        Expr whole = join;
        while (!pending.isEmpty() && seen.size() < MOST_STEPS) {
            for (Expr copy : flow.copies(pending.remove(), Reach.ROUTINE)) {
                if (copy.parent() instanceof Expr.Binary next && Uses.joins(next) && seen.add(next.site())) {
                    flatten(flow, next.other(copy), seen, others);
                    pending.add(next);
                    whole = next;
                }
            }
        }
        return new JoinedWord(piece, join, others, whole, top, varies);
    }

    private static void flatten(Flow flow, Expr expression, Set<Site> seen, List<Expr> fields) {
        for (Expr source : flow.localSources(expression)) {
            if (seen.size() < MOST_STEPS && seen.add(source.site())) {
                if (source instanceof Expr.Binary join && Uses.joins(join)) {
                    join.children().forEach(part -> flatten(flow, part, seen, fields));
                } else {
                    fields.add(source);
                }
            }
        }
    }

    /** Whether an operation moves a field up: a left shift, or a product with 256. */
    private static boolean isPlacing(Flow flow, Expr.Binary operation, Expr field) {
        return operation.is(Operator.SHIFT_LEFT)
                ? operation.left().is(field)
                : operation.is(Operator.MULTIPLY)
                        && distanceOf(flow, operation, field).isPresent();
    }

    private static OptionalInt distanceOf(Flow flow, Expr.Binary operation, Expr field) {
        OptionalLong constant = flow.constant(operation.other(field));
        if (operation.is(Operator.SHIFT_LEFT)) {
            return constant.isPresent()
                    ? OptionalInt.of(
                            (int) constant.getAsLong() & (operation.type().width() - 1))
                    : OptionalInt.empty();
        }
        int zeros = Long.numberOfTrailingZeros(constant.orElse(1));
        return Long.bitCount(constant.orElse(0)) == 1 && zeros > 0 && zeros % Byte.SIZE == 0
                ? OptionalInt.of(zeros)
                : OptionalInt.empty();
    }

    /** The bits of the piece that are copies of its sign. */
    long smear() {
        return top >= Long.SIZE ? 0 : -1L << top;
    }

    /** Another field that the sign bits cover, the lowest first. */
    Optional<Expr> fieldAbove(Flow flow) {
        return others.stream()
                .filter(other -> other instanceof Expr.Binary placing
                        && (isPlacing(flow, placing, placing.left()) || isPlacing(flow, placing, placing.right())))
                .filter(other -> flow.localValue(other).trailingZeros() >= top
                        && flow.localValue(other).possibleOnes() != 0)
                .min(Comparator.comparingInt(other -> flow.localValue(other).trailingZeros()));
    }

    /** Whether it is set into a word from which a mask has cleared just its place, and kept what is above. */
    boolean fillsHole(Flow flow, int fieldSize) {
        long place = Value.allBits(fieldSize) << (top - fieldSize);
        return !placeVaries
                && join.is(Operator.OR)
                && flow.localDefinition(join.other(piece)) instanceof Expr.Binary cleared
                && cleared.is(Operator.AND)
                && flow.localValue(cleared).zeros() == place;
    }

    /** Whether another field starts within this one, which shows that it is narrower than its type. */
    boolean isCrowded(Flow flow, int fieldSize) {
        return !placeVaries
                && others.stream()
                        .filter(other -> other instanceof Expr.Binary shift && shift.is(Operator.SHIFT_LEFT))
                        .map(other -> flow.localValue(other).trailingZeros())
                        .anyMatch(start -> top - fieldSize < start && start < top);
    }

    /** Whether another field is an unsigned byte or short, so that this one looks forgotten. */
    boolean hasMaskedField(Flow flow) {
        return others.stream().anyMatch(other -> {
            Expr field = other instanceof Expr.Binary placing && isPlacing(flow, placing, placing.left())
                    ? placing.left()
                    : other;
            long max = flow.localValue(field).possibleOnes();
            return max == 0xFF || max == 0xFFFF;
        });
    }

    /** Whether each round of a loop joins a field at a new place, a whole number of fields along. */
    boolean isFilledByLoop(Flow flow, int fieldSize) {
        Expr placed = flow.localDefinition(piece);
        return placeVaries
                && join.enclosingLoop().isPresent()
                && placed instanceof Expr.Binary shift
                && shift.is(Operator.SHIFT_LEFT)
                && flow.value(shift.right()).trailingZeros() >= Integer.numberOfTrailingZeros(fieldSize)
                && flow.copies(join, Reach.ROUTINE).stream().anyMatch(copy -> !copy.is(join) && join.contains(copy));
    }
}

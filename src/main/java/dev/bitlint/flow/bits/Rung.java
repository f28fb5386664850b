package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One step of a ladder: a field that is taken out of a word or put into one.
 *
 * @param node the shift, or the value itself where there is no shift
 * @param size how many bits the field has, or 0 if nothing tells
 * @param place where the field comes from or goes to: an element, a call, or anything else
 */
public record Rung(Expr node, long distance, int size, Node place) {
    /** A term of a word that is put together, if it is a field at a constant distance. */
    static Optional<Rung> inserted(Flow flow, Expr term) {
        Expr node = term.unwidened();
        int size = 0;
        if (node instanceof Expr.Binary and
                && and.is(Operator.AND)
                && and.left().unwidened() instanceof Expr.Binary up
                && up.is(Operator.SHIFT_LEFT)) {
            size = Long.bitCount(BitLayout.written(flow, and.right()).possibleOnes()
                    & Value.allBits(up.type().width()));
            node = up;
        }
        Expr field = node;
        long distance = 0;
        if (node instanceof Expr.Binary shift && shift.is(Operator.SHIFT_LEFT)) {
            field = shift.left();
            distance = flow.constant(shift.right()).orElse(-1);
        }
        if (distance < 0 || flow.constant(field).isPresent()) {
            return Optional.empty();
        }
        Expr origin = flow.localDefinition(field).uncast();
        while (origin instanceof Expr.Binary and && and.is(Operator.AND)) {
            origin = and.other(Forms.constantSide(flow, and)).uncast();
        }
        if (origin instanceof Expr.Call call
                && call.name().startsWith("toUnsigned")
                && call.arguments().size() == 1) {
            return Optional.of(new Rung(node, distance, call.argument(0).type().bits(), call.argument(0)));
        }
        return Optional.of(
                new Rung(node, distance, size > 0 ? size : bitsOf(BitLayout.of(flow, field, Reach.ROUTINE)), origin));
    }

    private static int bitsOf(Value field) {
        if (field.min() >= -1 && field.max() < Integer.MAX_VALUE) {
            return Value.bitLength(field.max());
        }
        int size = field.width() - field.signBits() + 1;
        return size <= Short.SIZE ? size : 0;
    }

    /** The field that is taken from a word at this mention of it, if any. */
    static Optional<Rung> extracted(Flow flow, Expr word) {
        Expr node = word;
        long distance = 0;
        int size = word.type().bits();
        Expr outer = word;
        long lane = -1;
        for (Node use = outer.parent(); use instanceof Expr above; outer = above, use = above.parent()) {
            if (above instanceof Expr.Binary shift
                    && shift.operator().isRightShift()
                    && shift.left().is(outer)
                    && node.is(word)) {
                node = shift;
                distance = flow.constant(shift.right()).orElse(-1);
                size = size < word.type().bits() ? size : (int) Math.max(size - distance, 0);
            } else if (above instanceof Expr.Binary and
                    && and.is(Operator.AND)
                    && flow.constant(and.other(outer)).isPresent()) {
                int kept = Long.bitCount(flow.constant(and.other(outer)).getAsLong()
                        & Value.allBits(word.type().bits()));
                size = size == 0 ? kept : Math.min(size, kept);
                lane = distance
                        + Long.numberOfTrailingZeros(
                                flow.constant(and.other(outer)).getAsLong());
            } else if (above instanceof Expr.Cast cast && cast.type().isIntegral()) {
                size = size == 0
                        ? cast.type().bits()
                        : Math.min(size, cast.type().bits());
            } else {
                break;
            }
        }
        Node place = Objects.requireNonNull(outer.parent());
        if (place instanceof Expr.Call call && size != Byte.SIZE && takesByte(flow, call, outer)) {
            size = size == 0 ? Byte.SIZE : Math.min(size, Byte.SIZE);
        }
        // A field that does not come down to bit 0 is on its way into another word, and only its mask tells where it
        // was.
        boolean isMaskedFirst =
                node instanceof Expr.Binary shift && shift.left().uncast() instanceof Expr.Binary;
        if (lane >= 0 && distance >= 0 && (!isMaskedFirst || place instanceof Expr.Binary)) {
            distance = lane;
        }
        if (place instanceof Expr.Assign store && store.value().is(outer)) {
            place = store.target();
        }
        return distance < 0
                        || size > Short.SIZE
                        || size >= word.type().bits()
                        || (place instanceof Expr.Binary use
                                && (use.operator().isRightShift()
                                        || use.operator().isComparison()))
                ? Optional.empty()
                : Optional.of(new Rung(node, distance, size, place));
    }

    private static boolean takesByte(Flow flow, Expr.Call call, Expr argument) {
        boolean isSink = call.parent() instanceof Stmt.Evaluate
                && call.arguments().size() == 1
                && call.argument(0).is(argument);
        return call.name().endsWith("Byte") || (isSink && !flow.usesBits(argument, ~0xFFL));
    }

    /** The index at its place: of an element, or the first argument of a call such as {@code get} or {@code put}. */
    public Optional<Expr> index() {
        if (place instanceof Expr.ArrayAccess element && !element.index().contains(node)) {
            return Optional.of(element.index());
        }
        return place instanceof Expr.Call call
                        && !call.arguments().isEmpty()
                        && !call.argument(0).contains(node)
                        && call.argument(0).type().isIntegral()
                ? Optional.of(call.argument(0))
                : Optional.empty();
    }

    /** Whether two rungs use one array or one method. */
    boolean sharesPlaceWith(Rung other) {
        if (place instanceof Expr.ArrayAccess a && other.place instanceof Expr.ArrayAccess b) {
            return a.array().text().equals(b.array().text());
        } else if (place instanceof Expr.Call a && other.place instanceof Expr.Call b) {
            return a.name().equals(b.name()) && Objects.equals(textOf(a.target()), textOf(b.target()));
        }
        return place instanceof Expr.NewArray && place.is(other.place);
    }

    private static @Nullable String textOf(@Nullable Expr target) {
        return target instanceof Expr.Call chained ? textOf(chained.target()) : target == null ? null : target.text();
    }
}

package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Step;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Follows chosen bits of a value forward, to see whether anything depends on them before they are dropped. Bits that
 * go out of reach count as used.
 */
public final class UsedBits {
    private static final int MOST_STEPS = 500;

    private record Carrier(Term term, long bits) {}

    private final Reach reach;
    private final Predicate<Use> isIgnored;
    private final Map<Term, Long> followed = new HashMap<>();
    private final Deque<Carrier> pending = new ArrayDeque<>();

    private UsedBits(Reach reach, Predicate<Use> isIgnored) {
        this.reach = reach;
        this.isIgnored = isIgnored;
    }

    /** Whether anything may depend on one of these bits. */
    public static boolean any(Term value, long bits, Reach reach) {
        return any(value, bits, reach, use -> false);
    }

    /** As {@link #any(Term, long, Reach)}, leaving out the uses that are known not to mind. */
    public static boolean any(Term value, long bits, Reach reach, Predicate<Use> isIgnored) {
        return new UsedBits(reach, isIgnored).search(value, bits);
    }

    /** All the bits of an integer that anything may depend on. It searches once for each. */
    public static long of(Term value, Reach reach) {
        long used = 0;
        for (int position = 0; position < value.type().bits(); position++) {
            used |= any(value, 1L << position, reach) ? 1L << position : 0;
        }
        return used;
    }

    private boolean search(Term value, long bits) {
        carry(value, bits);
        for (int steps = 0; !pending.isEmpty(); steps++) {
            Carrier next = pending.remove();
            if (steps > MOST_STEPS || isConsumed(next.term(), next.bits())) {
                return true;
            }
        }
        return false;
    }

    private void carry(Term term, long bits) {
        int size = term.type().isIntegral() ? term.type().bits() : Long.SIZE;
        long fresh = bits & Value.allBits(size) & ~followed.getOrDefault(term, 0L);
        if (fresh != 0) {
            followed.merge(term, fresh, (a, b) -> a | b);
            pending.add(new Carrier(term, fresh));
        }
    }

    private boolean isConsumed(Term term, long bits) {
        Node user = Objects.requireNonNull(term.expression().parent());
        Use use = new Use(term, user);
        if (isIgnored.test(use)) {
            return false;
        }
        long kept = use.position().isEmpty()
                ? -1
                : term.part((Expr) user).contract().usedBits(use.position().getAsInt());
        if (user instanceof Expr.Cast cast && cast.type().isIntegral()) {
            boolean copiesSign = cast.addsBits() && !term.type().is(Type.Kind.CHAR);
            carry(term.part(cast), copiesSign ? Value.wrap(term.type().bits(), bits) : bits);
        } else if (user instanceof Expr.Unary unary) {
            carry(term.part(unary), unary.is(Expr.Unary.Kind.NEGATE) ? upwardFrom(bits) : bits);
        } else if (user instanceof Expr.Binary binary && binary.type().isIntegral()) {
            carry(term.part(binary), through(binary, use, bits));
        } else if (user instanceof Expr.Call call
                && (JdkMethods.isArithmetic(call, "toUnsignedLong")
                        || JdkMethods.isArithmetic(call, "toUnsignedInt"))) {
            carry(term.part(call), bits);
        } else if (kept != -1) {
            return (bits & kept) != 0;
        } else {
            Step step = reach == Reach.PROGRAM
                    ? readsOfTable(use).orElseGet(() -> term.destinations(reach))
                    : term.destinations(reach);
            step.copies().forEach(copy -> carry(copy, bits));
            return step.isOpen();
        }
        return false;
    }

    /** If a value is stored in a private array that serves only to be indexed, the reads of that array's elements. */
    private static Optional<Step> readsOfTable(Use use) {
        if (!(use.user() instanceof Expr.Assign store
                && store.parent() instanceof Stmt.Evaluate
                && store.target() instanceof Expr.ArrayAccess element
                && use.operand().part(element.array()).variable().orElse(null) instanceof Field table
                && table.has(Trait.PRIVATE))) {
            return Optional.empty();
        }
        List<Term> reads = new ArrayList<>();
        for (Use other : use.operand().part(element.array()).usesInFile()) {
            if (other.user() instanceof Expr.ArrayAccess access) {
                other.operation().filter(read -> Assignments.isRead(access)).ifPresent(reads::add);
            } else if (!(other.user() instanceof Expr.ArrayLength)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Step(reads, reads.isEmpty()));
    }

    /** The bits of an operation's result that the given bits of one operand can change. */
    private static long through(Expr.Binary binary, Use use, long bits) {
        Term other = use.other().orElseThrow();
        return switch (binary.operator()) {
            case AND -> bits & other.value().possibleOnes();
            case OR -> bits & ~other.localValue().ones();
            case XOR -> bits;
            case ADD, SUBTRACT -> upwardFrom(bits);
            case MULTIPLY -> upwardFrom(bits << Math.min(other.localValue().trailingZeros(), Long.SIZE - 1));
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
                binary.left().is(use.operand().expression())
                        ? shifted(binary, other.value(), bits)
                        : (bits & (binary.type().width() - 1)) == 0 ? 0 : -1;
            default -> -1;
        };
    }

    private static long shifted(Expr.Binary shift, Value distance, long bits) {
        int width = shift.type().width();
        Value masked = distance.and(Value.constant(distance.width(), width - 1));
        long moved = 0;
        for (int by = 0; by < width; by++) {
            if (masked.contains(by)) {
                moved |= shift.is(Operator.SHIFT_LEFT)
                        ? bits << by
                        : shift.is(Operator.SHIFT_RIGHT) ? Value.wrap(width, bits) >> by : bits >>> by;
            }
        }
        return moved;
    }

    /** Carries run upward only. */
    private static long upwardFrom(long bits) {
        return -Long.lowestOneBit(bits);
    }
}

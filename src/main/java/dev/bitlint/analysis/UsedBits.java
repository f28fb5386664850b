package dev.bitlint.analysis;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows chosen bits of a value forward, to see whether anything depends on them before they are dropped. */
final class UsedBits {
    private static final int MOST_STEPS = 500;

    /** Methods that document how few low bits of their last argument they keep. */
    private static final Map<String, Integer> NARROW_WRITERS =
            Map.of("write", 8, "writeByte", 8, "setByte", 8, "writeShort", 16, "setShort", 16, "writeChar", 16);

    private record Carrier(Expr expression, long bits) {}

    private final Flow flow;
    private final Destinations destinations;
    private final Reach reach;
    private final Map<Site, Long> followed = new HashMap<>();
    private final Map<Routine, List<Expr.Call>> entered = new HashMap<>();
    private final Map<Routine, Long> returned = new HashMap<>();
    private final Deque<Carrier> pending = new ArrayDeque<>();

    UsedBits(Flow flow, Destinations destinations, Reach reach) {
        this.reach = reach;
        this.flow = flow;
        this.destinations = destinations;
    }

    void passOver(Expr use) {
        followed.put(use.site(), -1L);
    }

    boolean areUsed(Expr expression, long bits) {
        carry(expression, bits);
        for (int steps = 0; !pending.isEmpty(); steps++) {
            Carrier next = pending.remove();
            if (steps > MOST_STEPS || isConsumed(next.expression(), next.bits())) {
                return true;
            }
        }
        return false;
    }

    private void carry(Expr expression, long bits) {
        int size = expression.type().isIntegral() ? expression.type().bits() : Long.SIZE;
        long fresh = bits & Value.allBits(size) & ~followed.getOrDefault(expression.site(), 0L);
        if (fresh != 0) {
            followed.merge(expression.site(), fresh, (a, b) -> a | b);
            pending.add(new Carrier(expression, fresh));
        }
    }

    private boolean isConsumed(Expr expression, long bits) {
        Node parent = expression.parent();
        if (parent instanceof Expr.Cast cast && cast.type().isIntegral()) {
            carry(
                    cast,
                    cast.widens() && !expression.type().is(Type.Kind.CHAR)
                            ? Value.wrap(expression.type().bits(), bits)
                            : bits);
        } else if (parent instanceof Expr.Unary unary) {
            carry(unary, unary.is(Expr.Unary.Kind.NEGATE) ? upwardFrom(bits) : bits);
        } else if (parent instanceof Expr.Binary binary && !binary.operator().isComparison()) {
            carry(binary, through(binary, expression, bits));
        } else if (parent instanceof Expr.Call call && JdkMethods.isArithmetic(call, "toUnsignedLong")) {
            carry(call, bits);
        } else if (parent instanceof Expr.Call call && keptBy(call, expression) < Long.SIZE) {
            return (bits & Value.allBits(keptBy(call, expression))) != 0;
        } else if (parent instanceof Stmt.Return && entered.containsKey(parent.routine()) && !parent.isInClosure()) {
            returned.merge(parent.routine(), bits, (a, b) -> a | b);
            entered.get(parent.routine()).forEach(call -> carry(call, bits));
        } else {
            if (parent instanceof Expr.Call call && !JdkMethods.isOfJdk(call) && reach == Reach.PROGRAM) {
                call.method().routine().ifPresent(callee -> enter(callee, call));
            }
            Destinations.Step step = destinations.step(expression, reach);
            step.copies().forEach(copy -> carry(copy, bits));
            return step.escapes();
        }
        return false;
    }

    /** What a helper makes of the bits goes back to the calls that gave them to it, not to all its callers. */
    private void enter(Routine callee, Expr.Call call) {
        entered.computeIfAbsent(callee, key -> new ArrayList<>()).add(call);
        carry(call, returned.getOrDefault(callee, 0L));
    }

    private static int keptBy(Expr.Call call, Expr argument) {
        List<Expr> arguments = call.arguments();
        boolean isValue = !arguments.isEmpty()
                && arguments.get(arguments.size() - 1).is(argument)
                && arguments.size() == (call.name().startsWith("set") ? 2 : 1)
                && argument.type().is(Type.Kind.INT);
        if (isValue
                && call.name().equals("write")
                && call.routine().unit().isSubtype(call.method().owner(), "java.io.Writer")) {
            return Character.SIZE;
        }
        return isValue ? NARROW_WRITERS.getOrDefault(call.name(), Long.SIZE) : Long.SIZE;
    }

    /** The bits of an operation's result that the given bits of one operand can change. */
    private long through(Expr.Binary binary, Expr operand, long bits) {
        Expr other = binary.other(operand);
        return switch (binary.operator()) {
            case AND -> bits & flow.value(other).possibleOnes();
            case OR -> bits & ~flow.localValue(other).ones();
            case XOR -> bits;
            case ADD, SUBTRACT -> upwardFrom(bits);
            case MULTIPLY -> upwardFrom(bits << Math.min(flow.localValue(other).trailingZeros(), Long.SIZE - 1));
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED ->
                binary.left().is(operand)
                        ? shifted(binary, bits)
                        : (bits & (binary.type().width() - 1)) == 0 ? 0 : -1;
            default -> -1;
        };
    }

    private long shifted(Expr.Binary shift, long bits) {
        int width = shift.type().width();
        Value distance = flow.value(shift.right());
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

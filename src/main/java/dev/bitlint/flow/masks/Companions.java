package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Uses;
import dev.bitlint.ir.Variable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the code beside {@code x % (2^k - 1)} that treats x as made of k-bit fields. */
public final class Companions {
    /** Only this many nodes to either side are near. */
    private static final int NEAR = 300;

    /** Moduli up to this one are so common that they often stand beside a mask by chance. */
    private static final int SMALL_MODULUS = 7;

    private final Flow flow;
    private final Remainder remainder;
    private final long mask;
    private final List<Expr.Binary> nearby;

    public Companions(Flow flow, Remainder remainder, long mask) {
        this.flow = flow;
        this.remainder = remainder;
        this.mask = mask;
        List<Node> nodes = remainder.whole().routine().nodes();
        int at = remainder.whole().site().index();
        this.nearby = Stream.concat(
                        nodes.subList(Math.max(0, at - NEAR), Math.min(nodes.size(), at + NEAR)).stream(), siblings())
                .flatMap(node -> node instanceof Expr.Binary binary ? Stream.of(binary) : Stream.empty())
                .toList();
    }

    /** The code of other methods that work on the same field, or that are one line long and take the same parameter. */
    private Stream<Node> siblings() {
        Routine routine = remainder.whole().routine();
        Expr dividend = unshifted(Forms.incremented(flow, remainder.dividend()).orElse(remainder.dividend()))
                .uncast();
        Variable variable = Variable.namedBy(dividend).orElse(null);
        boolean isField = variable instanceof Field;
        if (variable == null
                || mask <= SMALL_MODULUS
                || !(isField || OneLiners.onlyResultOf(routine).isPresent())) {
            return Stream.empty();
        }
        return routine.unit().mentioning(variable.name()).stream()
                .filter(other -> !other.equals(routine)
                        && (isField || OneLiners.onlyResultOf(other).isPresent()))
                .flatMap(other -> other.nodes().stream());
    }

    /** A division of the dividend by 2^k that has no remainder of its own, or else the same computation with {@code &}. */
    public Optional<Expr.Binary> find() {
        if (nearby.stream().anyMatch(other -> appliesToDividend(other, Operator.DIVIDE, mask))) {
            return Optional.empty();
        }
        Optional<Expr.Binary> quotient =
                nearby.stream().filter(this::isQuotient).findFirst();
        if (quotient.isEmpty()) {
            return nearby.stream().filter(this::masksAlike).findFirst();
        }
        boolean hasRemainder = nearby.stream()
                .anyMatch(other -> appliesToDividend(other, Operator.AND, mask)
                        || appliesToDividend(other, Operator.REMAINDER, mask + 1));
        return hasRemainder ? Optional.empty() : quotient;
    }

    /** Whether the dividend is a higher field moved down, and the result is cut to that field's size. */
    public boolean extractsField() {
        int bits = Long.bitCount(mask);
        long step = Quotient.of(flow, flow.localDefinition(remainder.dividend()))
                .map(Quotient::divisor)
                .orElse(0L);
        return bits >= Byte.SIZE
                && Long.bitCount(step) == 1
                && flow.copies(remainder.whole(), Reach.ROUTINE).stream()
                        .anyMatch(copy -> copy.type().bits() == bits
                                || (copy.parent() instanceof Expr.Call && !flow.usesBits(copy, ~mask)));
    }

    /** Whether the dividend is shifted down by more than the one bit that makes a hash positive. */
    public boolean isShiftedDown() {
        return remainder.dividend().uncast() instanceof Expr.Binary shift
                && shift.operator().isRightShift()
                && !flow.isConstant(shift.right(), 1);
    }

    /** Whether the dividend is a byte or a short that the remainder leaves as it is, sign and all. */
    public boolean keepsSign() {
        Type type = remainder.dividend().written().type();
        return type.bits() == Long.bitCount(mask) && (type.is(Type.Kind.BYTE) || type.is(Type.Kind.SHORT));
    }

    private boolean isQuotient(Expr.Binary other) {
        return Quotient.of(flow, other)
                        .filter(quotient -> quotient.divisor() == mask + 1
                                && Occurrences.areSameOrNamesakes(flow, quotient.dividend(), remainder.dividend()))
                        .isPresent()
                && !isMixedIn(other);
    }

    /** {@code h ^ h >>> 5} stirs a hash, and {@code y + y / 4} counts leap days. */
    private boolean isMixedIn(Expr.Binary quotient) {
        return Uses.operationOn(quotient)
                .filter(mix -> mix.children().stream().anyMatch(operand -> flow.same(operand, remainder.dividend())))
                .isPresent();
    }

    private boolean masksAlike(Expr.Binary other) {
        Expr masked = Forms.besides(flow, other, Operator.AND, mask).orElse(null);
        if (masked == null
                || masked.written().type().bits() <= Long.bitCount(mask)
                || other.contains(remainder.whole())) {
            return false;
        }
        Expr dividend = remainder.dividend();
        boolean isTest = Uses.operationOn(remainder.whole())
                .filter(use -> use.operator().isEquality())
                .isPresent();
        return !(isTest && mask <= SMALL_MODULUS)
                && (Occurrences.areSameOrNamesakes(
                                flow,
                                unshifted(masked),
                                unshifted(Forms.incremented(flow, dividend).orElse(dividend)))
                        || (Forms.incremented(flow, masked).isPresent()
                                && Forms.incremented(flow, dividend).isPresent()));
    }

    private Expr unshifted(Expr expression) {
        return expression.uncast() instanceof Expr.Binary shift
                        && shift.operator().isRightShift()
                        && flow.constant(shift.right()).orElse(0) % Long.bitCount(mask) == 0
                ? shift.left()
                : expression;
    }

    private boolean appliesToDividend(Expr.Binary other, Operator operator, long constant) {
        return other.is(operator)
                && flow.isConstant(other.right(), constant)
                && Occurrences.areSameOrNamesakes(flow, other.left(), remainder.dividend());
    }
}

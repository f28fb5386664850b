package dev.bitlint.flow.masks;

import dev.bitlint.flow.Flow;
import dev.bitlint.flow.Reach;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Node;
import dev.bitlint.flow.tree.Operator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the code beside {@code x % (2^k - 1)} that treats x as made of k-bit fields. */
public final class Companions {
    /** Only this many nodes to either side are near. */
    private static final int NEAR = 300;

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
        this.nearby = nodes.subList(Math.max(0, at - NEAR), Math.min(nodes.size(), at + NEAR)).stream()
                .flatMap(node -> node instanceof Expr.Binary binary ? Stream.of(binary) : Stream.empty())
                .toList();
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
        return bits >= Byte.SIZE
                && flow.localDefinition(remainder.dividend()).uncast() instanceof Expr.Binary shift
                && (shift.operator().isRightShift() || appliesTo(shift, Operator.DIVIDE, mask + 1))
                && flow.copies(remainder.whole(), Reach.ROUTINE).stream()
                        .anyMatch(copy -> copy.type().bits() == bits
                                || (bits == Byte.SIZE
                                        && copy.parent() instanceof Expr.Call call
                                        && call.name().startsWith("write")
                                        && !flow.usesBits(copy, ~mask)));
    }

    private boolean isQuotient(Expr.Binary other) {
        boolean divides = appliesToDividend(other, Operator.DIVIDE, mask + 1)
                || (other.operator().isRightShift() && appliesToDividend(other, other.operator(), Long.bitCount(mask)));
        return divides && !isMixedIn(other);
    }

    /** {@code h ^ h >>> 5} stirs a hash, and {@code y + y / 4} counts leap days. */
    private boolean isMixedIn(Expr.Binary quotient) {
        return Forms.operationOn(quotient)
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
        boolean isTest = Forms.operationOn(remainder.whole())
                .filter(use -> use.operator().isEquality())
                .isPresent();
        // Tests for multiples of 3 and of 4 often stand side by side.
        return !(isTest && mask <= 7)
                && (flow.same(unshifted(masked), unshifted(dividend))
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
        return appliesTo(other, operator, constant) && flow.same(other.left(), remainder.dividend());
    }

    private boolean appliesTo(Expr.Binary other, Operator operator, long constant) {
        return other.is(operator) && Forms.is(flow, other.right(), constant);
    }
}

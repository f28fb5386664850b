package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A comparison of an integer with a constant, read with the constant on the right. */
public record Comparison(Expr.Binary node, Expr tested, Operator operator, Expr bound, long constant) {
    public static Optional<Comparison> of(Flow flow, Node node) {
        if (!(node instanceof Expr.Binary test
                && test.operator().isComparison()
                && test.left().type().isIntegral())) {
            return Optional.empty();
        }
        OptionalLong left = flow.constant(test.left());
        OptionalLong right = flow.constant(test.right());
        if (left.isEmpty() && right.isEmpty()) {
            left = localConstant(flow, test.left());
            right = localConstant(flow, test.right());
        }
        if (left.isPresent() == right.isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                right.isPresent()
                        ? new Comparison(test, test.left(), test.operator(), test.right(), right.getAsLong())
                        : new Comparison(
                                test, test.right(), test.operator().mirrored(), test.left(), left.getAsLong()));
    }

    /** The value of a constant, or of a local that is declared as one and never assigned. */
    public static OptionalLong localConstant(Flow flow, Expr expression) {
        return expression.written() instanceof Expr.LocalAccess access
                        && access.local().isNeverAssigned()
                        && access.local().initializer() != null
                ? flow.constant(access.local().initializer())
                : flow.constant(expression);
    }

    public boolean holdsFor(long value) {
        return switch (operator) {
            case EQUAL -> value == constant;
            case NOT_EQUAL -> value != constant;
            case LESS -> value < constant;
            case LESS_OR_EQUAL -> value <= constant;
            case GREATER -> value > constant;
            default -> value >= constant;
        };
    }

    /** The result, if it is the same for all that the tested value can be. */
    public Optional<Boolean> decidedBy(Value value) {
        if (operator.isEquality()) {
            return value.contains(constant) ? Optional.empty() : Optional.of(operator == Operator.NOT_EQUAL);
        }
        return holdsFor(value.min()) == holdsFor(value.max()) ? Optional.of(holdsFor(value.min())) : Optional.empty();
    }

    /** Whether it is an order test that tells the numbers from {@code first} up from those below. */
    public boolean splitsAt(long first) {
        return !operator.isEquality() && holdsFor(first) != holdsFor(first - 1);
    }

    /** The routine's comparisons of the same value with a constant, this one included. */
    public List<Comparison> siblings(Flow flow) {
        List<? extends Expr> mentions = tested.written() instanceof Expr.LocalAccess access
                ? access.local().accesses()
                : node.enclosing(Stmt.class).orElseThrow().all(Expr.class);
        List<Comparison> found = new ArrayList<>();
        for (Expr mention : mentions) {
            Node above =
                    mention.parent() instanceof Expr.Cast cast && !cast.explicit() ? cast.parent() : mention.parent();
            if (above != null) {
                of(flow, above).filter(other -> flow.same(other.tested, tested)).ifPresent(found::add);
            }
        }
        return found;
    }
}

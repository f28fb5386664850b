package dev.bitlint.rules.impossible;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** A comparison of an integer with a constant, read with the constant on the right. */
record Comparison(Expr.Binary node, Term tested, Operator operator, Term bound, long constant) {
    static Optional<Comparison> of(Term test) {
        if (!(test.expression() instanceof Expr.Binary node
                && node.operator().isComparison()
                && node.left().type().isIntegral())) {
            return Optional.empty();
        }
        Term left = test.part(node.left());
        Term right = test.part(node.right());
        if (right.constant().isPresent()) {
            return Optional.of(new Comparison(
                    node, left, node.operator(), right, right.constant().getAsLong()));
        }
        return left.constant().isPresent()
                ? Optional.of(new Comparison(
                        node,
                        right,
                        node.operator().mirrored(),
                        left,
                        left.constant().getAsLong()))
                : Optional.empty();
    }

    boolean holdsFor(long value) {
        return switch (operator) {
            case EQUAL -> value == constant;
            case NOT_EQUAL -> value != constant;
            case LESS -> value < constant;
            case LESS_OR_EQUAL -> value <= constant;
            case GREATER -> value > constant;
            default -> value >= constant;
        };
    }

    /** Whether the result is the same for all that the tested value can be. */
    boolean isDecidedBy(Value value) {
        return operator.isEquality() ? !value.contains(constant) : holdsFor(value.min()) == holdsFor(value.max());
    }

    /** Whether it is an order test that tells the numbers from {@code first} up from those below. */
    boolean splitsAt(long first) {
        return !operator.isEquality() && holdsFor(first) != holdsFor(first - 1);
    }

    boolean isAsserted() {
        return tested.part(node).uses(Reach.ROUTINE).stream()
                .anyMatch(use ->
                        use.operand().expression().enclosing(Stmt.Assert.class).isPresent());
    }

    /** The routine's other comparisons of the same value with a constant. */
    List<Comparison> siblings() {
        return Mentions.usesOf(tested).stream()
                .flatMap(use -> use.operation().flatMap(Comparison::of).stream())
                .filter(other -> !other.node.is(node) && other.tested.isSame(tested))
                .toList();
    }
}

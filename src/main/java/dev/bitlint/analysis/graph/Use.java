package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Contract;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A place where a value is consumed, and not just copied or converted.
 *
 * @param operand the copy of the value that stands there
 * @param user an operation, an element access, a call or a store, or a statement such as a {@code return} or an {@code if}
 */
public record Use(Term operand, Node user) {
    /** The user, if it is an expression. */
    public Optional<Term> operation() {
        return user instanceof Expr expression ? Optional.of(operand.part(expression)) : Optional.empty();
    }

    /** What is known of the method that takes the value, which is nothing if the user is no call. */
    public Contract contract() {
        return user instanceof Expr.Call call ? operand.context.graph.evaluator.contractOf(call) : Contract.NONE;
    }

    public boolean is(Operator operator) {
        return user instanceof Expr.Binary binary && binary.is(operator);
    }

    /** The other operand of a binary user. */
    public Optional<Term> other() {
        return user instanceof Expr.Binary binary
                ? Optional.of(operand.part(binary.other(operand.expression())))
                : Optional.empty();
    }

    /** Which argument of a call it is. */
    public OptionalInt position() {
        int at = user instanceof Expr.Call call ? call.arguments().indexOf(operand.expression()) : -1;
        return at < 0 ? OptionalInt.empty() : OptionalInt.of(at);
    }

    /** The comparison that it is in, as it reads with the value on the left. */
    public Optional<Relation> comparison() {
        return user instanceof Expr.Binary test && test.operator().isComparison()
                ? Optional.of(new Relation(operand, test.operatorFrom(operand.expression()), other().orElseThrow()))
                : Optional.empty();
    }
}

package dev.bitlint.rules.precedence;

import dev.bitlint.analysis.Sample;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic, shifts and masks written in a row with no brackets, and the way that a reader who forgets Java's
 * precedence takes them: {@code & << >>} bind as tightly as {@code *}, and go from left to right.
 */
final class Chain {
    /** An operand, or an operation in the other reading. */
    record Part(Expr first, Expr last, @Nullable Operator operator, List<Part> operands) {
        /** Its value in a sample, with Java's promotions. */
        Value valueIn(Sample sample) {
            if (operator == null) {
                return Value.constant(first.type().width(), sample.of(first));
            }
            Value left = operands.get(0).valueIn(sample);
            Value right = operands.get(1).valueIn(sample);
            int width = operator.isShift() ? left.width() : Math.max(left.width(), right.width());
            Value result = Folding.apply(operator, left.resize(width), right.resize(width));
            sample.require(result.isConstant());
            return result;
        }
    }

    private final List<Expr> operands = new ArrayList<>();
    private final List<Expr.Binary> links = new ArrayList<>();

    private Chain() {}

    /** The chain whose outermost operation this is, if it mixes operators that the two readings rank differently. */
    static Optional<Chain> topped(Node node) {
        if (!(node instanceof Expr.Binary top && (top.operator().isShift() || top.is(Operator.AND)) && isLink(top))
                || !(inner(top.left()).isPresent() || inner(top.right()).isPresent())
                || outer(top).isPresent()) {
            return Optional.empty();
        }
        Chain chain = new Chain();
        chain.add(top);
        return Optional.of(chain);
    }

    /** The operation that an operand is, if it stands without brackets. */
    static Optional<Expr.Binary> inner(Expr operand) {
        return operand.written() instanceof Expr.Binary binary && !binary.site().isBracketed() && isLink(binary)
                ? Optional.of(binary)
                : Optional.empty();
    }

    /** The operation that an expression stands in, with no brackets or written cast between them. */
    static Optional<Expr.Binary> outer(Expr operand) {
        return !operand.site().isBracketed()
                        && operand.withCasts().written().is(operand)
                        && operand.withCasts().parent() instanceof Expr.Binary above
                        && isLink(above)
                ? Optional.of(above)
                : Optional.empty();
    }

    /** The operand that an unbracketed sum or product ends with. */
    static Expr lastOf(Expr expression) {
        return inner(expression)
                .filter(link -> link.operator().precedence() >= Operator.ADD.precedence())
                .map(link -> lastOf(link.right()))
                .orElse(expression.written());
    }

    /** The operand that an unbracketed expression starts with. */
    static Expr firstOf(Expr expression) {
        return inner(expression).map(link -> firstOf(link.left())).orElse(expression.written());
    }

    /** Whether it is a number that is written for this one place. One that serves several stands for something. */
    static boolean isLiteral(Term operand) {
        return operand.as(Expr.Literal.class).isPresent()
                && operand.unwidened().uses(Reach.ROUTINE).size() <= 1;
    }

    private static boolean isLink(Expr.Binary binary) {
        return binary.type().isIntegral()
                && binary.operator().precedence() >= Operator.AND.precedence()
                && !binary.isCompound();
    }

    private void add(Expr.Binary link) {
        inner(link.left())
                .ifPresentOrElse(this::add, () -> operands.add(link.left().written()));
        links.add(link);
        inner(link.right())
                .ifPresentOrElse(this::add, () -> operands.add(link.right().written()));
    }

    /** The operations as Java reads them, in the order of their operators. */
    List<Expr.Binary> links() {
        return links;
    }

    Part otherReading() {
        Part sum = null;
        Operator pending = null;
        Part term = operand(0);
        for (int at = 0; at < links.size(); at++) {
            Operator operator = links.get(at).operator();
            if (operator.isAdditive()) {
                sum = joined(sum, pending, term);
                pending = operator;
                term = operand(at + 1);
            } else {
                term = joined(term, operator, operand(at + 1));
            }
        }
        return joined(sum, pending, term);
    }

    private Part operand(int position) {
        return new Part(operands.get(position), operands.get(position), null, List.of());
    }

    private static Part joined(@Nullable Part left, @Nullable Operator operator, Part right) {
        return left == null ? right : new Part(left.first(), right.last(), operator, List.of(left, right));
    }
}

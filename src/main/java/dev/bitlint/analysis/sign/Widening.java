package dev.bitlint.analysis.sign;

import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Step;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The place where an int, alone or combined with others, becomes a long.
 *
 * @param isSoleUse whether it gets there with no variable on the way that has another store or another read
 */
public record Widening(Term cast, boolean isSoleUse) {
    /** The bits that an int gains as a long. */
    public static final long HIGH_HALF = 0xFFFF_FFFF_0000_0000L;

    private static final int MOST_STEPS = 64;

    /** An int variable on the way must serve nothing but the long: otherwise an int is what its author wanted. */
    public static Optional<Widening> of(Term value) {
        Term found = null;
        boolean isSoleUse = true;
        List<Term> ints = new ArrayList<>(List.of(value));
        for (int at = 0; at < ints.size(); at++) {
            Term term = ints.get(at);
            Node user = term.expression().parent();
            if (user instanceof Expr.Cast cast && cast.type().is(Type.Kind.LONG)) {
                found = found == null ? term.part(cast) : found;
                continue;
            }
            Step step = user instanceof Expr operation && keepsHighBits(operation, term.expression())
                    ? new Step(List.of(term.part(operation)), false)
                    : term.destinations(isPrivateResult(term) ? Reach.PROGRAM : Reach.ROUTINE);
            if (step.isOpen() || user instanceof Expr.Call || at > MOST_STEPS) {
                return Optional.empty();
            }
            isSoleUse &= step.copies().size() == 1
                    && step.copies()
                            .get(0)
                            .version()
                            .filter(version -> version.is(Definition.Kind.PHI))
                            .isEmpty();
            step.copies().stream().filter(copy -> !ints.contains(copy)).forEach(ints::add);
        }
        return found == null ? Optional.empty() : Optional.of(new Widening(found, isSoleUse));
    }

    /** Whether the value is widened within its own expression, so that making it a long changes no variable's type. */
    public static boolean isAtOnce(Expr value) {
        return value.parent() instanceof Expr above
                && (above instanceof Expr.Cast
                        ? above.type().is(Type.Kind.LONG)
                        : keepsHighBits(above, value) && isAtOnce(above));
    }

    /** Whether a widened argument goes to a method such as {@code assertEquals(long, long)}, which serves ints as well. */
    public static boolean isAmongInts(Expr argument) {
        return argument.parent() instanceof Expr.Call call
                && call.arguments().stream()
                                .filter(other -> other.type().is(Type.Kind.LONG)
                                        && !other.written().type().is(Type.Kind.LONG))
                                .count()
                        > 1;
    }

    private static boolean isPrivateResult(Term term) {
        return term.expression().parent() instanceof Stmt.Return
                && term.expression().routine().has(Trait.PRIVATE);
    }

    private static boolean keepsHighBits(Expr operation, Expr operand) {
        if (!operation.type().is(Type.Kind.INT)) {
            return false;
        } else if (operation instanceof Expr.Binary binary) {
            return switch (binary.operator()) {
                case OR, XOR, ADD, SUBTRACT, MULTIPLY -> true;
                case SHIFT_LEFT -> binary.left().is(operand);
                default -> false;
            };
        }
        return operation instanceof Expr.Unary || operation instanceof Expr.Conditional;
    }
}

package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/**
 * What operators and types alone say of a value. No guard has a say, so a test that a layout decides is decided by how
 * the value was made, and not by an earlier branch.
 */
public final class BitLayout {
    private static final int MOST_DEFINITIONS = 12;

    private final Flow flow;
    private final Reach reach;
    private int definitionsLeft;

    private BitLayout(Flow flow, Reach reach, int definitions) {
        this.flow = flow;
        this.reach = reach;
        this.definitionsLeft = definitions;
    }

    /** From the expression's own text. */
    public static Value written(Flow flow, Expr expression) {
        return new BitLayout(flow, Reach.ROUTINE, 0).valueOf(expression);
    }

    /** Also through the locals that have one definition, and with {@link Reach#PROGRAM} such fields and helpers. */
    public static Value of(Flow flow, Expr expression, Reach reach) {
        return new BitLayout(flow, reach, MOST_DEFINITIONS).valueOf(expression);
    }

    /** What the expression is a copy of, as far as a layout follows it. */
    public static Expr origin(Flow flow, Expr expression, Reach reach) {
        Expr origin = flow.localDefinition(expression);
        for (int steps = 0; reach == Reach.PROGRAM && steps < MOST_DEFINITIONS; steps++) {
            Optional<Expr> next = outside(origin);
            if (next.isEmpty()) {
                break;
            }
            origin = flow.localDefinition(next.get());
        }
        return origin;
    }

    /** Whether a named constant of zero takes part: a setting that another edition may change. */
    public static boolean hasZeroSetting(Flow flow, Expr expression) {
        return expression.all(Expr.class).stream()
                .filter(part ->
                        Variable.namedBy(part).isPresent() && part.type().isIntegral())
                .map(flow::localDefinition)
                .anyMatch(part -> part instanceof Expr.FieldAccess && flow.isConstant(part, 0));
    }

    private Value valueOf(Expr expression) {
        return Folding.of(
                        expression,
                        operand -> operand.type().isIntegral() ? Datum.of(ofOperand(operand)) : Datum.unknown())
                .as(expression.type());
    }

    private Value ofOperand(Expr operand) {
        if (operand instanceof Expr.Conditional choice) {
            return valueOf(choice.whenTrue()).join(valueOf(choice.whenFalse()));
        }
        Expr origin = definitionsLeft > 0 ? origin(flow, operand, reach) : operand;
        if (!origin.is(operand) && origin.type().isIntegral()) {
            definitionsLeft--;
            return valueOf(origin).resize(operand.type().width());
        }
        return isByteRead(operand) ? flow.localValue(operand) : Datum.anyOf(operand.type());
    }

    /** A call such as {@code read()} or {@code readUnsignedByte()}, whose range the JDK may document. */
    public static boolean isByteRead(Expr expression) {
        return expression instanceof Expr.Call call
                && call.name().startsWith("read")
                && call.arguments().isEmpty();
    }

    private static Optional<Expr> outside(Expr expression) {
        if (expression instanceof Expr.FieldAccess access
                && access.field().constant() == null
                && (access.field().has(Trait.FINAL) || access.field().has(Trait.PRIVATE))) {
            List<Expr.Assign> writes = Assignments.of(access.field());
            // A field's only write may be a default that something we cannot see replaces.
            return writes.size() == 1
                            && (access.field().has(Trait.FINAL)
                                    || writes.get(0).value().uncast() instanceof Expr.Binary)
                    ? Optional.of(writes.get(0).value())
                    : Optional.empty();
        }
        if (expression instanceof Expr.Call call && call.method().has(Trait.FINAL) && !JdkMethods.isOfJdk(call)) {
            return call.method()
                    .routine()
                    .map(helper -> helper.body().all(Stmt.Return.class))
                    .filter(exits -> exits.size() == 1)
                    .map(exits -> exits.get(0).value());
        }
        return Optional.empty();
    }
}

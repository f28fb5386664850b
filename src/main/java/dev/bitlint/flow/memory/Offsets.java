package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The expressions of one routine as linear forms. Variables are read as what was last stored in them, and a loop's
 * counters as their first values plus a multiple of its round. An object is a quantity of its own. Dividends are taken
 * not to be negative, and narrowed longs to fit. A quantity remembers the code where it was first met, so each question
 * starts with offsets of its own.
 */
final class Offsets {
    private static final int MOST_TERMS = 10;
    private static final int DEEPEST = 60;

    private final Flow flow;
    private final Updates updates;
    private final @Nullable Stmt scope;
    private final Quantities quantities = new Quantities();
    private final Map<Object, Linear> known = new HashMap<>();
    private int depth;

    Offsets(Flow flow, Routine routine) {
        this(flow, flow.updates(routine), null);
    }

    private Offsets(Flow flow, Updates updates, @Nullable Stmt scope) {
        this.flow = flow;
        this.updates = updates;
        this.scope = scope;
    }

    /** Forms that keep the names of constants, and of all that is computed before a loop, so that they can be spelt. */
    Offsets asWrittenIn(Stmt loop) {
        return new Offsets(flow, updates, loop);
    }

    Quantities quantities() {
        return quantities;
    }

    Updates updates() {
        return updates;
    }

    Linear of(Expr expression) {
        return remembered(expression.site(), expression, () -> computed(expression));
    }

    /** Keeps a long chain of definitions, or a long sum, from taking quadratic time. */
    private Linear remembered(Object key, Expr code, Supplier<Linear> computation) {
        Linear form = known.get(key);
        if (form == null) {
            depth++;
            form = depth > DEEPEST ? null : computation.get();
            depth--;
            if (form == null || form.terms().size() > MOST_TERMS) {
                form = quantities.of(
                        Quantity.Kind.UNFOLLOWED,
                        key,
                        code,
                        List.of(),
                        key instanceof Site ? Nesting.loopAround(code).orElse(null) : null);
            }
            known.put(key, form);
        }
        return form;
    }

    private Linear computed(Expr expression) {
        OptionalLong constant = flow.constant(expression);
        if (constant.isPresent() && (scope == null || expression instanceof Expr.Literal)) {
            return Linear.of(constant.getAsLong());
        } else if (expression instanceof Expr.LocalAccess access) {
            return before(access.local(), access, access);
        } else if (expression instanceof Expr.FieldAccess access && access.target() == null) {
            return before(access.field(), access, access);
        } else if (expression instanceof Expr.Assign assign) {
            return of(assign.form() == Expr.Assign.Form.POSTFIX ? assign.target() : assign.value());
        } else if (expression instanceof Expr.Cast cast && isLookedThrough(cast)) {
            return of(cast.operand());
        } else if (expression instanceof Expr.Unary unary && unary.is(Expr.Unary.Kind.NEGATE)) {
            return of(unary.operand()).times(-1);
        } else if (expression instanceof Expr.ArrayLength length) {
            return lengthOf(length.array());
        } else if (expression instanceof Expr.Binary binary && binary.type().isIntegral()) {
            return operation(binary);
        }
        return opaque(expression);
    }

    private boolean isLookedThrough(Expr.Cast cast) {
        return cast.widens()
                || (scope == null
                        && cast.type().is(Type.Kind.INT)
                        && cast.operand().type().isIntegral());
    }

    private Linear operation(Expr.Binary binary) {
        Linear left = of(binary.left());
        Linear right = of(binary.right());
        if (binary.operator().isAdditive()) {
            return left.plus(right, binary.is(Operator.ADD) ? 1 : -1);
        }
        boolean swaps = left.isConstant() && (binary.is(Operator.MULTIPLY) || binary.is(Operator.AND));
        Linear operand = swaps ? right : left;
        if (scope != null || !(swaps || right.isConstant())) {
            return opaque(binary);
        }
        long number = (swaps ? left : right).constant();
        long power = 1L << (number & (binary.type().width() - 1));
        return switch (binary.operator()) {
            case MULTIPLY -> operand.times(number);
            case SHIFT_LEFT -> operand.times(power);
            case DIVIDE -> number > 0 ? quotient(binary, operand, number) : opaque(binary);
            case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> power > 0 ? quotient(binary, operand, power) : opaque(binary);
            case REMAINDER -> number > 0 ? operand.plus(quotient(binary, operand, number), -number) : opaque(binary);
            case AND -> masked(binary, operand, number);
            default -> opaque(binary);
        };
    }

    private Linear masked(Expr.Binary binary, Linear operand, long mask) {
        if (mask > 0 && mask < Integer.MAX_VALUE && Long.bitCount(mask + 1) == 1) {
            return operand.plus(quotient(binary, operand, mask + 1), -(mask + 1));
        }
        long unit = Long.lowestOneBit(mask);
        boolean roundsDown = unit > 0 && (mask == -unit || mask == Integer.MAX_VALUE + 1L - unit);
        return roundsDown ? quotient(binary, operand, unit).times(unit) : opaque(binary);
    }

    private Linear quotient(Expr node, Linear dividend, long divisor) {
        return dividend.isConstant() && dividend.constant() >= 0
                ? Linear.of(dividend.constant() / divisor)
                : quantities.of(Quantity.Kind.QUOTIENT, divisor, node, List.of(dividend), null);
    }

    Linear lengthOf(Expr array) {
        Linear object = of(array);
        Node origin = object.asQuantity().map(Quantity::node).orElse(array);
        if (scope == null && origin instanceof Expr.NewArray made) {
            return made.lengths().isEmpty()
                    ? Linear.of(made.elements().size())
                    : of(made.lengths().get(0));
        }
        return quantities.of(Quantity.Kind.LENGTH, "", array, List.of(object), null);
    }

    /** The value that a variable has just before a node runs. */
    private Linear before(Variable variable, Node node, Expr mention) {
        Node declaration = variable instanceof Local local ? local.declaration() : null;
        Node last = updates.lastBefore(variable, node).map(Node.class::cast).orElse(declaration);
        for (Stmt loop = Nesting.loopAround(node).orElse(null);
                loop != null && (last == null || !Nesting.repeats(loop, last));
                loop = Nesting.loopAround(loop).orElse(null)) {
            if (loop.is(declaration) || !updates.within(variable, loop).isEmpty()) {
                return stepped(variable, loop, quantities.round(loop), mention);
            }
            if (loop.is(scope)) {
                break;
            }
        }
        return stored(variable, last, node, mention);
    }

    private Linear stored(Variable variable, @Nullable Node last, Node node, Expr mention) {
        if (last != null && !last.contains(node) && (scope == null || scope.contains(last))) {
            Node top = Nesting.apartFrom(last, node);
            if (last instanceof Stmt.Declare declare && declare.initializer() != null) {
                return of(declare.initializer());
            }
            boolean isSure = Nesting.alwaysRuns(last, top)
                    && !(top.parent() instanceof Stmt.Switch || top.parent() instanceof Stmt.Try);
            if (last instanceof Expr.Assign assign && isSure) {
                return of(assign.value());
            }
            if (top instanceof Stmt loop
                    && Nesting.repeats(loop, last)
                    && updates.step(variable, loop).isPresent()) {
                return stepped(variable, loop, quantities.roundsRun(loop), mention);
            }
        }
        Stmt loop = last == null
                ? null
                : Nesting.loopAround(last)
                        .filter(around -> around.contains(node))
                        .orElse(null);
        return quantities.of(
                Quantity.Kind.OTHER, List.of(variable, last == null ? "" : last.site()), mention, List.of(), loop);
    }

    private Linear stepped(Variable variable, Stmt loop, Quantity rounds, Expr mention) {
        long step = updates.step(variable, loop).orElse(0);
        return step == 0
                ? quantities.of(Quantity.Kind.OTHER, List.of(variable, loop.site()), mention, List.of(), loop)
                : onEntry(variable, loop, mention).plus(Linear.of(rounds), step);
    }

    /** The value that a variable has when a loop's first round begins. */
    Linear onEntry(Variable variable, Stmt loop, Expr mention) {
        return remembered(List.of(variable, loop.site()), mention, () -> entering(variable, loop, mention));
    }

    private Linear entering(Variable variable, Stmt loop, Expr mention) {
        Optional<Expr.Assign> last = updates.lastBefore(variable, Nesting.firstRepeated(loop));
        Node definition = last.isEmpty() && variable instanceof Local local ? local.declaration() : last.orElse(null);
        if (definition != null && loop.contains(definition)) {
            return stored(variable, definition, Nesting.firstRepeated(loop), mention);
        }
        return loop.is(scope) ? stored(variable, definition, loop, mention) : before(variable, loop, mention);
    }

    private Linear opaque(Expr expression) {
        List<Linear> parts = new ArrayList<>();
        for (Node child : expression.children()) {
            if (!(child instanceof Expr part)) {
                return quantities.unique(expression, List.of());
            }
            parts.add(of(part));
        }
        boolean isNamed = expression.parent() instanceof Stmt.Declare || expression.parent() instanceof Expr.Assign;
        if (expression instanceof Expr.Call call && JdkMethods.isMathMin(call)) {
            return quantities.of(Quantity.Kind.MINIMUM, "", call, parts, null);
        } else if (expression instanceof Expr.NewArray || (expression instanceof Expr.Call && isNamed)) {
            return quantities.unique(expression, parts);
        }
        Object head = expression instanceof Expr.Binary binary ? binary.operator() : expression.text();
        return quantities.of(Quantity.Kind.OTHER, head, expression, parts, null);
    }
}

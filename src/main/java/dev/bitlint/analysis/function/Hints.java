package dev.bitlint.analysis.function;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a routine does the things that bit counting is made of. Only such code is worth running. */
final class Hints {
    private static final Set<String> ROUNDINGS = Set.of("floor", "ceil", "round", "rint");

    private final int[] stepsBefore;
    private final int[] conversionsBefore;
    private final int[] roundingsBefore;

    Hints(Routine routine) {
        List<Node> nodes = routine.nodes();
        stepsBefore = new int[nodes.size() + 1];
        conversionsBefore = new int[nodes.size() + 1];
        roundingsBefore = new int[nodes.size() + 1];
        boolean hasRungs = hasRung(routine, 128) && hasRung(routine, 64);
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            stepsBefore[at + 1] = stepsBefore[at] + (isStep(node) || (hasRungs && isRung(node)) ? 1 : 0);
            conversionsBefore[at + 1] =
                    conversionsBefore[at] + (node instanceof Expr.Call call && isConversion(call) ? 1 : 0);
            roundingsBefore[at + 1] = roundingsBefore[at] + (rounds(node) ? 1 : 0);
        }
    }

    /** Shifts, halvings, doublings and tests against powers of two. */
    int steps(Node node) {
        return count(stepsBefore, node);
    }

    /** Whether it gets at the highest bit by way of a floating-point number or a string. */
    boolean converts(Node node) {
        return count(conversionsBefore, node) > 0;
    }

    boolean roundsIn(Node node) {
        return count(roundingsBefore, node) > 0;
    }

    boolean areIn(Node node) {
        return steps(node) > 0 || converts(node);
    }

    /** Whether they are in any of some statements in a row. */
    boolean areIn(Stmt first, Stmt last) {
        int from = first.site().index();
        return stepsBefore[last.endIndex()] > stepsBefore[from]
                || conversionsBefore[last.endIndex()] > conversionsBefore[from];
    }

    private static int count(int[] before, Node node) {
        return before[node.endIndex()] - before[node.site().index()];
    }

    /** A cast or a call that makes a whole number of a floating-point one. */
    static boolean rounds(Node node) {
        return node instanceof Expr.Cast cast
                ? cast.type().isIntegral() && cast.operand().type().isFloating()
                : node instanceof Expr.Call call && ROUNDINGS.contains(call.name()) && JdkMethods.isArithmetic(call);
    }

    private static boolean hasRung(Routine routine, long power) {
        for (Expr expression : routine.body().all(Expr.class)) {
            if (constantOf(expression) instanceof Long number && (number == power || number == power - 1)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNumber(Expr operand, long wanted) {
        return constantOf(operand.written()) instanceof Long number && number == wanted;
    }

    private static @Nullable Object constantOf(Node node) {
        if (node instanceof Expr.FieldAccess access) {
            return access.field().constant();
        }
        return node instanceof Expr.Literal literal ? literal.value() : null;
    }

    private static boolean isRung(Node node) {
        return constantOf(node) instanceof Long bound
                && (Long.bitCount(bound) == 1 || Long.bitCount(bound + 1) == 1)
                && (node.parent() instanceof Stmt.Case
                        || node.enclosing(Expr.Binary.class)
                                .filter(test -> test.operator().isComparison())
                                .isPresent());
    }

    private static boolean isStep(Node node) {
        if (node instanceof Expr.Call call) {
            return JdkMethods.isArithmetic(call, "pow") && isNumber(call.argument(0), 2) && isInLoop(call);
        }
        if (!(node instanceof Expr.Binary operation)) {
            return false;
        }
        return switch (operation.operator()) {
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> true;
            case MULTIPLY -> (isNumber(operation.left(), 2) || isNumber(operation.right(), 2)) && isRepeated(operation);
            case DIVIDE -> isNumber(operation.right(), 2) && isRepeated(operation);
            case AND ->
                operation.children().stream()
                                .anyMatch(operand -> operand instanceof Expr.Binary less
                                        && less.is(Operator.SUBTRACT)
                                        && isNumber(less.right(), 1))
                        && isRepeated(operation);
            default -> false;
        };
    }

    /** Whether its result is what the next round of a loop or a recursion starts from. */
    private static boolean isRepeated(Expr.Binary step) {
        Node use = step.parent() instanceof Expr.Cast cast ? cast.parent() : step.parent();
        return use instanceof Expr.Call call
                ? step.is(Operator.DIVIDE) && call.name().equals(step.routine().name())
                : use instanceof Expr.Assign && isInLoop(step);
    }

    private static boolean isInLoop(Node node) {
        return node.enclosing(Stmt.Loop.class).isPresent();
    }

    private static boolean isConversion(Expr.Call call) {
        if (JdkMethods.isArithmetic(call)) {
            return isLogarithm(call)
                    || Snippets.CONVERSIONS.contains(call.name())
                    || (call.name().equals("toString")
                            && call.arguments().size() == 2
                            && isNumber(call.argument(1), 2));
        }
        if (!call.type().isFloating() || !SnippetCalls.isHelper(call)) {
            return false;
        }
        String name = call.name();
        return name.equals("log")
                || name.toLowerCase(Locale.ROOT).contains("log2")
                || (call.method().owner().equals(call.routine().owner())
                        && Stream.of("log", "log10")
                                .flatMap(function -> call.routine().unit().mentioning(function).stream())
                                .anyMatch(helper -> helper.name().equals(name)));
    }

    private static boolean isLogarithm(Expr.Call call) {
        return call.name().equals("log") || call.name().equals("log10");
    }
}

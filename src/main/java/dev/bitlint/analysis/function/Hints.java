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
        boolean hasRungs =
                hasLiteral(routine, SnippetTriggers.LADDER_RUNG) && hasLiteral(routine, SnippetTriggers.LOWER_RUNG);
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

    private static boolean hasLiteral(Routine routine, List<String> spellings) {
        for (Expr.Literal literal : routine.body().all(Expr.Literal.class)) {
            if (literal.value() instanceof Long number && number >= Long.SIZE - 1 && isWritten(literal, spellings)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWritten(Node node, List<String> spellings) {
        return node instanceof Expr expression
                && expression.written() instanceof Expr.Literal literal
                && literal.type().isIntegral()
                && spellings.contains(literal.text());
    }

    private static boolean isRung(Node node) {
        return node instanceof Expr.Literal literal
                && literal.value() instanceof Long bound
                && (Long.bitCount(bound) == 1 || Long.bitCount(bound + 1) == 1)
                && (node.parent() instanceof Stmt.Case
                        || node.enclosing(Expr.Binary.class)
                                .filter(test -> test.operator().isComparison())
                                .isPresent());
    }

    private static boolean isStep(Node node) {
        if (node instanceof Expr.Call call) {
            return JdkMethods.isArithmetic(call, "pow") && isWritten(call.argument(0), List.of("2")) && isInLoop(call);
        }
        if (!(node instanceof Expr.Binary operation)) {
            return false;
        }
        return switch (operation.operator()) {
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> true;
            case MULTIPLY ->
                (isWritten(operation.left(), SnippetTriggers.TWO) || isWritten(operation.right(), SnippetTriggers.TWO))
                        && isRepeated(operation);
            case DIVIDE ->
                (isWritten(operation.right(), SnippetTriggers.TWO) || dividesByNamedTwo(operation))
                        && isRepeated(operation);
            case AND ->
                operation.children().stream()
                                .anyMatch(operand -> operand instanceof Expr.Binary less
                                        && less.is(Operator.SUBTRACT)
                                        && isWritten(less.right(), List.of("1", "1L")))
                        && isRepeated(operation);
            default -> false;
        };
    }

    private static boolean dividesByNamedTwo(Expr.Binary division) {
        return division.right().written() instanceof Expr.FieldAccess divisor
                && Long.valueOf(2).equals(divisor.field().constant())
                && divisor.text().matches("[A-Z][A-Z0-9_]+")
                && division.isCompound();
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
                    || SnippetTriggers.CONVERSIONS.contains(call.name())
                    || (call.name().equals("toString")
                            && call.arguments().size() == 2
                            && isWritten(call.argument(1), List.of("2")));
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

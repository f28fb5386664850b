package dev.bitlint.rules.handrolled;

import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.comparison;
import static dev.bitlint.api.Subscription.constant;
import static dev.bitlint.api.Subscription.floatingOperator;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.routine;
import static dev.bitlint.api.Subscription.shift;
import static dev.bitlint.api.Subscription.truncation;

import dev.bitlint.analysis.function.Snippets;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.List;

/** The operations without which a routine has no snippet, for the rules that look for snippets. */
final class SnippetParts {
    private SnippetParts() {}

    /** A routine that shifts, halves, doubles, clears bits or compares with powers of two. */
    static List<Subscription> routinesWithSteps() {
        Subscription two = constant(value -> value == 2);
        return List.of(
                routine()
                        .containing(
                                shift(),
                                operator(Operator.AND).inLoop(),
                                call("pow").inLoop()),
                routine()
                        .containing(
                                operator(Operator.MULTIPLY).inLoop(),
                                operator(Operator.DIVIDE),
                                floatingOperator(Operator.MULTIPLY, Operator.DIVIDE)
                                        .inLoop())
                        .containing(two),
                routine()
                        .containing(comparison(), node(Stmt.Switch.class))
                        .containing(constant(value -> value == 127 || value == 128))
                        .containing(constant(value -> value == 63 || value == 64)));
    }

    /** A routine that gets at the highest bit by way of a floating-point number or a string. */
    static List<Subscription> routinesWithConversions() {
        return List.of(
                routine()
                        .containing(
                                anyCall().named(Snippets.CONVERSIONS::contains),
                                call("toString").withArguments(2, 2)),
                routine()
                        .containing(truncation(), call("floor", "ceil", "round", "rint"))
                        .containing(anyCall().ofType(Type.Kind.FLOAT, Type.Kind.DOUBLE)));
    }
}

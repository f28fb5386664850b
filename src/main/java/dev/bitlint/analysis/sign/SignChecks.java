package dev.bitlint.analysis.sign;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.subtract;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Trait;
import dev.bitlint.knowledge.Role;
import java.util.List;
import java.util.stream.Stream;

/** Signs that the author of some code has seen to the sign of a value. */
public final class SignChecks {
    private static final Pattern SIGN_TEST = ordering(it(), constant("edge", edge -> edge == 0 || edge == -1));
    private static final List<String> SIGN_REMOVERS = List.of("abs", "max", "floorMod");

    private SignChecks() {}

    /** Whether one of these uses asks for the value's sign, or takes it away. */
    public static boolean isAmong(List<Use> uses) {
        return SIGN_TEST
                        .among(uses.stream()
                                .filter(use -> use.comparison().isPresent())
                                .toList())
                        .findAny()
                        .isPresent()
                || uses.stream()
                        .anyMatch(use -> use.user() instanceof Expr.Call call
                                && JdkMethods.isArithmetic(call)
                                && SIGN_REMOVERS.contains(call.name()));
    }

    /**
     * Whether a guard keeps a value from being negative in a way that its {@link Term#value} does not show: it tests
     * the same computation, or it puts the two sides of a difference in order.
     */
    public static boolean isGuarded(Flow flow, Term value) {
        Pattern itself = any().where(value::isAlike);
        return flow.guardsAt(value.expression()).stream()
                .flatMap(guard -> guard.relation().stream())
                .flatMap(relation -> Stream.of(relation, relation.mirrored()))
                .anyMatch(relation ->
                        (itself.matches(relation.left()) && relation.least().orElse(-1) >= 0)
                                || ((relation.operator() == Operator.GREATER
                                                || relation.operator() == Operator.GREATER_OR_EQUAL)
                                        && subtract(same(relation.left()), same(relation.right()))
                                                .matches(value)));
    }

    /** Whether the variable that it is read from goes to a method that is named as a check. */
    public static boolean goesToCheck(Term value) {
        return UnsignedUses.otherReadsOf(value)
                .anyMatch(read -> read.expression().withCasts().parent() instanceof Expr.Call call
                        && (Role.CHECK.isNamedBy(call.name()) || Role.SIGN.isMentionedBy(call.name()))
                        && (!call.method().has(Trait.FINAL)
                                || call.method().routine().isEmpty()));
    }

    /** Whether each condition on the way that involves a value only compares it with a constant, so that values allow for it. */
    public static boolean areUnderstood(List<Guard> guards) {
        return guards.stream()
                .allMatch(guard -> guard.kind() == Guard.Kind.CALL
                        || guard.test().operands().stream()
                                .anyMatch(side -> side.localValue().isConstant()));
    }
}

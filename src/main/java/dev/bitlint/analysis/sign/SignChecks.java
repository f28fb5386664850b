package dev.bitlint.analysis.sign;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.negation;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.subtract;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Trait;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.List;

/** Signs that the author of some code has seen to the sign of a value. */
public final class SignChecks {
    private static final Pattern SIGN_TEST = ordering(it(), constant("edge", edge -> edge == 0 || edge == -1));
    private static final Pattern ABSOLUTE = arithmetic("abs", any());
    private static final Pattern NEGATED =
            negation(any("number")).or(multiply(any("number"), constant(-1))).or(subtract(constant(0), any("number")));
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

    /** Whether a value with these sources has lost its sign, to {@code abs} or by hand, so that only the smallest number stays negative. */
    public static boolean isMagnitude(List<Term> sources) {
        List<Term> turned = sources.stream()
                .flatMap(source -> NEGATED.match(source).stream())
                .map(match -> match.get("number"))
                .filter(number -> number.localValue().max() <= 0)
                .flatMap(number -> number.sources(Reach.ROUTINE).stream())
                .toList();
        return !sources.isEmpty()
                && sources.stream()
                        .allMatch(source -> ABSOLUTE.matches(source)
                                || turned.stream().anyMatch(number -> number.equals(source) || number.isSame(source))
                                || NEGATED.when(match ->
                                                match.get("number").localValue().max() <= 0)
                                        .matches(source));
    }

    /** Whether a value is an element of an array whose elements were seen not to be negative, or went to a method that tests their signs. */
    public static boolean coverArrayOf(Term value) {
        if (value.as(Expr.ArrayAccess.class).isEmpty()) {
            return false;
        }
        List<Guard> guards = value.guardsOn(value.left());
        return guards.stream()
                        .flatMap(guard -> guard.relation().stream())
                        .anyMatch(test -> test.left().as(Expr.ArrayAccess.class).isPresent()
                                && test.least().orElse(-1) >= 0
                                && value.right().expression() instanceof Expr.Assign)
                || guards.stream()
                        .flatMap(guard -> guard.test().as(Expr.Call.class).stream())
                        .flatMap(call -> call.method().routine().stream())
                        .flatMap(check -> check.body().all(Expr.Binary.class).stream())
                        .anyMatch(test -> test.operator().isComparison()
                                && test.left().unwidened().type().equals(value.type())
                                        != test.right().unwidened().type().equals(value.type())
                                && !test.operator().isEquality());
    }

    /** Whether a long, or a word that it is joined into, is then masked to 32 bits and kept. */
    public static boolean isCutBackToInt(Term wide) {
        return wide.neighbours().stream()
                .filter(and(any(), constant(Value.allBits(Integer.SIZE)))::matches)
                .filter(cut -> !cut.targets().isEmpty())
                .anyMatch(cut -> cut.parts().stream()
                                .flatMap(part -> part.sources(Reach.ROUTINE).stream())
                                .anyMatch(word -> word.parts().contains(wide))
                        && cut.targets().stream()
                                .anyMatch(target -> cut.parts().stream().anyMatch(target::isAlike)));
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

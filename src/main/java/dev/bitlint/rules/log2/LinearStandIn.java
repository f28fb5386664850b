package dev.bitlint.rules.log2;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.divide;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.node;
import static dev.bitlint.api.Subscription.shift;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Names;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A size, or a linear function of one, where its logarithm belongs. They agree for a few small sizes, so tests pass. */
final class LinearStandIn {
    private static final Pattern SIZE = varying("size");
    private static final Pattern UNITS =
            shiftRight(SIZE, any()).or(divide(SIZE, any())).or(SIZE).as("units");
    private static final Pattern LINEAR =
            subtract(UNITS, constant("less")).or(add(UNITS, constant("more"))).or(UNITS);

    private LinearStandIn() {}

    static List<Subscription> subscriptions() {
        Predicate<String> claims = name -> isLog2(name) || isExponent(name);
        return List.of(
                shift(),
                node(Stmt.Declare.class).named(LinearStandIn::isLog2),
                node(Expr.Assign.class).named(LinearStandIn::isLog2),
                node(Stmt.Return.class).inRoutineNamed(LinearStandIn::isLog2),
                anyCall().withArguments(1, 1).named(LinearStandIn::isLog2),
                node(Stmt.Declare.class).named(claims).inRoutineWith(shift()),
                node(Expr.Assign.class).named(claims).inRoutineWith(shift()),
                node(Stmt.Return.class).inRoutineNamed(claims).inRoutineWith(shift()),
                anyCall().inRoutineWith(shift()));
    }

    /** Without its base, "log" is more often a record of events. */
    private static boolean isLog2(String name) {
        return name.indexOf('2') > 0
                && Role.LOGARITHM.isMentionedBy(name.substring(0, name.indexOf('2')))
                && Stream.of(Role.MASK, Role.INDEX, Role.TABLE).noneMatch(role -> role.isNamedBy(name));
    }

    private static boolean isExponent(String name) {
        return Role.LOGARITHM.isNamedBy(name) || Role.EXPONENT.isNamedBy(name);
    }

    static void check(Node node, Check check) {
        if (node instanceof Expr.Binary shift) {
            distance(shift, check);
        } else if (node instanceof Expr.Call call) {
            passed(call, check);
        } else {
            Expr value = node instanceof Stmt.Declare declare
                    ? declare.initializer()
                    : node instanceof Expr.Assign assign ? assign.value() : ((Stmt.Return) node).value();
            if (value != null && !(node instanceof Expr.Assign assign && assign.form() != Expr.Assign.Form.PLAIN)) {
                named(value, Names.givenTo(value), check);
            }
        }
    }

    private static void passed(Expr.Call call, Check check) {
        for (Expr argument : JdkMethods.isOfJdk(call) ? List.<Expr>of() : call.arguments()) {
            // Finding the parameter builds the callee, so only what looks like a count of units is followed.
            if (argument.uncast() instanceof Expr.Binary step
                    && (step.is(Operator.SUBTRACT)
                            || step.is(Operator.DIVIDE)
                            || step.operator().isRightShift())
                    && LINEAR.match(check.flow().term(step))
                            .filter(linear -> isSize(linear.get("size")))
                            .isPresent()) {
                References.parameterFor(call, argument).ifPresent(to -> named(argument, to.name(), check));
            }
        }
    }

    private static boolean isSize(Term value) {
        return value.is(Operator.SHIFT_LEFT) || isNamedAsSize(value);
    }

    private static boolean isNamedAsSize(Term value) {
        return (value.isNamedAs(Role.SIZE, Reach.ROUTINE) || value.isNamedAs(Role.COUNT, Reach.ROUTINE))
                && value.trail(Reach.ROUTINE).stream()
                        .noneMatch(copy -> Role.EXPONENT.isMentionedBy(copy.expression())
                                || Role.LOGARITHM.isMentionedBy(copy.expression()));
    }

    /** A value that goes by a name. One that has other meanings too needs a power of two with 1 taken off. */
    private static void named(Expr value, String name, Check check) {
        boolean isLog2 = isLog2(name);
        Match linear = value.type().isIntegral() && (isLog2 || isExponent(name))
                ? LINEAR.match(check.flow().term(value)).orElse(null)
                : null;
        if (linear == null || !isSize(linear.get("size"))) {
            return;
        }
        Term size = linear.get("size");
        Term units = linear.get("units");
        boolean takesOneOff = plus(same(units), -1).matches(check.flow().term(value));
        if (!(isLog2 || (takesOneOff && isNamedAsSize(size))) || units.value().max() <= Long.SIZE) {
            return;
        }
        Value sizes = size.value();
        if (sizes.isConstant() || !(sizes.isPowerOfTwo() || (isLog2 && isMerelyASize(size)))) {
            return;
        }
        Optional<Expr> shown = units.seenFrom(value.routine()).filter(value::contains);
        Draft draft = check.warning(
                value,
                "`" + name + "` is named as a logarithm, but " + Quotes.quote(value) + " grows in step with "
                        + Quotes.quote(size.expression()));
        shown.ifPresent(count -> {
            draft.witness(Witnesses.of(check.flow(), value, sample -> {
                sample.require(sample.of(count) > 2 && Long.bitCount(sample.of(count)) == 1);
                return Long.numberOfTrailingZeros(sample.of(count));
            }));
            if (sizes.isPowerOfTwo()
                    && count.is(units.expression())
                    && (takesOneOff || count.is(value))
                    && isUsedAsDistance(check.flow().term(value))) {
                draft.repair(rewrite -> rewrite.replace(value.uncast(), logarithm(count)));
            }
        });
    }

    private static boolean isUsedAsDistance(Term value) {
        Pattern distance = shiftLeft(any(), it()).or(shiftRight(any(), it()));
        return distance.around(value, Reach.PROGRAM).findAny().isPresent();
    }

    /** A count of rounds or a table's length may well be a logarithm, whatever it is called. */
    private static boolean isMerelyASize(Term size) {
        return size.sources(Reach.PROGRAM).stream()
                .allMatch(source -> source.variable().isPresent());
    }

    /** A power-of-two size as a shift distance. */
    private static void distance(Expr.Binary shift, Check check) {
        Flow flow = check.flow();
        Expr written = shift.right().uncast();
        if (written instanceof Expr.Literal || written instanceof Expr.Binary) {
            return;
        }
        Term size = flow.term(written);
        boolean isMasked = shift.operator().isRightShift()
                && size.constant().orElse(0) % 2 == 0
                && and(it(), plus(same(size), -1))
                        .around(flow.term(shift.left()).definition(), Reach.ROUTINE)
                        .findAny()
                        .isPresent();
        if (!isMasked && !isNamedAsSize(size)) {
            return;
        }
        Value sizes = size.value();
        if (!sizes.isPowerOfTwo() || sizes.max() <= (isMasked ? 2 : Long.SIZE)) {
            return;
        }
        Optional<Witness> witness = Witnesses.of(flow, shift, sample -> {
            long word = sample.of(shift.left());
            sample.require(sample.of(written) > 2 && word > 0);
            int distance = Long.numberOfTrailingZeros(sample.of(written));
            return shift.is(Operator.SHIFT_LEFT) ? word << distance : word >> distance;
        });
        check.warning(
                        shift,
                        Quotes.quote(written) + " is a power-of-two size, but a shift distance must be its logarithm")
                .witness(witness)
                .explains(shift)
                .repair(rewrite -> rewrite.replace(shift.right().written(), logarithm(written)));
    }

    private static Code logarithm(Expr power) {
        return Code.call(Code.owner(power.type().width()) + "numberOfTrailingZeros", Code.of(power));
    }
}

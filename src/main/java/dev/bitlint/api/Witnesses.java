package dev.bitlint.api;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Sample;
import dev.bitlint.analysis.eval.Trace;
import dev.bitlint.analysis.function.Answer;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Assignments;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Finds inputs on which an expression differs from what it was meant to be. */
public final class Witnesses {
    private Witnesses() {}

    /** {@code meant} computes the right result from the sample's parts: 0 or 1 for a boolean. */
    public static Optional<Witness> of(Flow flow, Expr subject, ToLongFunction<Sample> meant) {
        return find(flow, subject, subject.type(), meant, false);
    }

    /** As {@link #of}, where a drawing of both results' bits shows the fault. */
    public static Optional<Witness> ofBits(Flow flow, Expr subject, ToLongFunction<Sample> meant) {
        return find(flow, subject, subject.type(), meant, subject.type().isIntegral());
    }

    /** As {@link #ofBits}, with both results in a wider type. */
    public static Optional<Witness> shownAs(Flow flow, Type type, Expr subject, ToLongFunction<Sample> meant) {
        return find(flow, subject, type, meant, true);
    }

    private static Optional<Witness> find(
            Flow flow, Expr expression, Type shownAs, ToLongFunction<Sample> meant, boolean showBits) {
        // Written as x op= y, an operation shows only what is stored.
        Expr subject = expression instanceof Expr.Binary operation
                ? Assignments.compoundOf(operation).map(Expr.Assign::value).orElse(expression)
                : expression;
        Type type = subject.is(expression) ? shownAs : subject.type();
        // A value that is meant as a wider type can be put only in the place of a cast to that type.
        Expr place = type.equals(subject.type())
                ? subject
                : subject.parent() instanceof Expr.Cast cast && cast.type().equals(type) ? cast : null;
        ToLongFunction<Sample> stored =
                sample -> type.isIntegral() ? cut(meant.applyAsLong(sample), type) : meant.applyAsLong(sample);
        return flow.sample(
                        subject,
                        sample -> !outcome(sample.of(subject), type).equals(outcome(stored.applyAsLong(sample), type))
                                && (place == null || sample.mayMatter(place, stored.applyAsLong(sample))),
                        sample -> place == null || sample.makesDifference(place, stored.applyAsLong(sample)))
                .map(sample -> {
                    Outcome actual = outcome(sample.of(subject), type);
                    Outcome expected = outcome(stored.applyAsLong(sample), type);
                    return new Witness(
                            inputsOf(sample),
                            actual,
                            expected,
                            showBits,
                            subjectOf(subject, type),
                            sample.isCertain(),
                            resultOf(sample)
                                    .filter(result -> !result.actual().text().equals(actual.text())
                                            || !result.expected().text().equals(expected.text()))
                                    .orElse(null));
                });
    }

    private static Optional<Witness.Result> resultOf(Sample sample) {
        Optional<Outcome> actual = sample.exit().flatMap(Witnesses::outcomeOf);
        Optional<Outcome> expected = sample.repairedExit().flatMap(Witnesses::outcomeOf);
        return actual.isEmpty() || expected.isEmpty() || actual.equals(expected)
                ? Optional.empty()
                : sample.exit()
                        .map(exit ->
                                new Witness.Result(nameOf(exit.statement().routine()), actual.get(), expected.get()));
    }

    private static String nameOf(Routine routine) {
        return routine.kind() == Routine.Kind.METHOD
                ? routine.name()
                : routine.owner().simpleName();
    }

    private static Optional<Outcome> outcomeOf(Trace.Exit exit) {
        Stmt statement = exit.statement();
        if (statement instanceof Stmt.Throw thrown) {
            return Optional.of(new Outcome.Throws(thrown.exception().type().simpleName()));
        } else if (statement instanceof Stmt.Return returned && returned.value() != null) {
            Type type = returned.value().type();
            return exit.value().stream().mapToObj(value -> outcome(value, type)).findFirst();
        }
        return Optional.of(new Outcome.Completes());
    }

    /** What a snippet comes to on one input, against the number that it should give, if there is one. */
    public static Witness ofSnippet(Snippet snippet, long input, OptionalLong expected) {
        Type type = snippet.resultType().isIntegral() ? snippet.resultType() : Type.LONG;
        Answer answer = snippet.at(input);
        Outcome actual = answer instanceof Answer.Whole whole
                ? outcome(whole.value(), type)
                : answer instanceof Answer.Crash crash
                        ? new Outcome.Throws(crash.exception())
                        : new Outcome.NeverEnds();
        Witness.Subject subject = snippet.first() instanceof Expr expression
                ? subjectOf(expression, type)
                : new Witness.Statements(
                        snippet.first().site().start(),
                        snippet.last().site().end(),
                        snippet.result().map(Variable::name).orElse(null));
        List<Witness.Input> given = Stream.concat(
                        Stream.of(inputOf(snippet.input(), input)),
                        snippet.accumulators().stream().map(total -> inputOf(total, 0)))
                .toList();
        return new Witness(
                given,
                actual,
                expected.isPresent() ? outcome(expected.getAsLong(), type) : new Outcome.Completes(),
                false,
                subject);
    }

    /** A call that throws on these inputs. */
    public static Witness thrown(Expr.Call call, List<Witness.Input> inputs, String exception) {
        return new Witness(
                inputs,
                new Outcome.Throws(exception),
                new Outcome.Completes(),
                false,
                new Witness.Expression(call.site().start(), call.site().end(), "Object"));
    }

    /** A loop that never ends if its locals start with these values. */
    public static Witness neverEnds(Stmt loop, Map<Local, Long> locals) {
        List<Witness.Input> inputs = locals.entrySet().stream()
                .map(local -> inputOf(local.getKey(), local.getValue()))
                .toList();
        return new Witness(
                inputs,
                new Outcome.NeverEnds(),
                new Outcome.Completes(),
                false,
                new Witness.Statements(loop.site().start(), loop.site().end(), null));
    }

    public static List<Witness.Input> inputsOf(Sample sample) {
        return sample.inputs().stream()
                .map(input -> inputOf(input.expression(), input.value()))
                .toList();
    }

    private static Witness.Input inputOf(Expr expression, long value) {
        return new Witness.Input(expression.text(), expression.type().keyword(), value);
    }

    private static Witness.Input inputOf(Local local, long value) {
        return new Witness.Input(local.name(), local.type().keyword(), value);
    }

    private static Witness.Expression subjectOf(Expr subject, Type type) {
        return new Witness.Expression(subject.site().start(), subject.site().end(), type.keyword());
    }

    /** A number as a value of a type, cut to its size. */
    private static Outcome outcome(long value, Type type) {
        if (type.is(Type.Kind.BOOLEAN)) {
            return new Outcome.Truth(value != 0);
        }
        return new Outcome.Bits(cut(value, type), type.bits());
    }

    /** What a cast to an integral type leaves of a number. */
    public static long cut(long value, Type type) {
        return type.is(Type.Kind.CHAR) ? (char) value : Value.wrap(type.bits(), value);
    }
}

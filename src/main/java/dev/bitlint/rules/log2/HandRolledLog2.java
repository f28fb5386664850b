package dev.bitlint.rules.log2;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.routine;

import dev.bitlint.analysis.function.Logarithm;
import dev.bitlint.analysis.function.Logarithms;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.analysis.function.Snippets;
import dev.bitlint.analysis.function.Verdict;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.SignChecks;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.function.Formula;
import dev.bitlint.api.function.SnippetReport;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A base-2 logarithm that is worked out by hand, rightly or wrongly, or that something linear stands in for. */
public final class HandRolledLog2 implements Rule {
    /** Any program has numbers below this. */
    private static final long LEAST_RARE = 1L << 16;

    @Override
    public String id() {
        return "hand-rolled-log2";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription logarithm = call("log", "log10").withArguments(1, 1).ofType(Type.Kind.DOUBLE);
        Subscription helper = anyCall()
                .withArguments(1, 2)
                .ofType(Type.Kind.FLOAT, Type.Kind.DOUBLE)
                .ofFinalMethod();
        Subscription ownLogarithm = helper.named(Role.LOGARITHM::isMentionedBy);
        List<Subscription> all = new ArrayList<>(SnippetReport.routinesWithSteps());
        all.add(routine()
                .containing(
                        logarithm,
                        ownLogarithm,
                        helper.calling(logarithm, ownLogarithm),
                        call("pow").inLoop(),
                        call("numberOfTrailingZeros").inRoutineWith(Subscription.operator(Operator.DIVIDE)),
                        call("getExponent", "toBinaryString").withArguments(1, 1),
                        call("toString").withArguments(2, 2).declaredBy("java.lang.Integer", "java.lang.Long")));
        all.addAll(LinearStandIn.subscriptions());
        return all;
    }

    @Override
    public void check(Node node, Check check) {
        if (node.parent() != null) {
            LinearStandIn.check(node, check);
            return;
        }
        for (Verdict verdict : Snippets.find(check.flow(), node.routine(), HandRolledLog2::recognise)) {
            report(verdict, new SnippetReport(verdict.snippet(), node.routine(), check));
        }
        for (Expr.Call call : node.all(Expr.Call.class)) {
            ScaledLogarithm.check(call, check);
            QuotientZeros.check(call, check);
        }
    }

    private static Optional<Verdict> recognise(Snippet snippet) {
        return Logarithms.asLogarithm(snippet)
                .or(() -> mayRoundWrongly(snippet) ? Logarithms.asPowerOfTwo(snippet) : Optional.empty());
    }

    /** Doubling until there is room is common where sizes are sane, so only a method made for it must serve all. */
    private static boolean mayRoundWrongly(Snippet snippet) {
        return !snippet.loops()
                || (snippet.isReturned()
                        && snippet.at((1L << (snippet.width() - 2)) + 1).hangs());
    }

    private static void report(Verdict verdict, SnippetReport report) {
        Snippet snippet = verdict.snippet();
        if (verdict.kind() == Verdict.Kind.FOR_POWERS_ONLY && snippet.converts() && countsOwnBits(snippet)) {
            report.warning("the log2 of " + report.input() + " rounded to the nearest, which is no count of its bits")
                    .because("5 and 6 have three bits each, but one is rounded down and the other up")
                    .because("a loop over the bits of " + report.input() + " runs to that number");
            return;
        } else if (verdict.kind() == Verdict.Kind.FOR_POWERS_ONLY) {
            report.note("the log2 of " + report.input() + ", but exactly only where that is a power of two")
                    .because("if it always is one, `" + Code.owner(snippet.width())
                            + "numberOfTrailingZeros` does that in one step");
            return;
        }
        OptionalLong failing =
                verdict.kind() == Verdict.Kind.WRONG ? OptionalLong.of(verdict.wrongAt()) : hangingInput(verdict);
        if (failing.isPresent() && isFault(verdict, failing.getAsLong())) {
            fault(verdict, failing.getAsLong(), report);
        } else if (!verdict.function().isBounded() && !verdict.function().isRaised() && !isNudged(snippet)) {
            note(verdict, failing, report);
        }
    }

    /** Whoever adds a fraction, as in {@code log(n + 0.5)}, has seen to the rounding. */
    private static boolean isNudged(Snippet snippet) {
        return snippet.all(Expr.Binary.class).stream()
                .filter(sum -> sum.is(Operator.ADD))
                .flatMap(sum -> Stream.of(sum.left(), sum.right()))
                .anyMatch(part -> part instanceof Expr.Literal literal
                        && literal.value() instanceof Double number
                        && number % 1 != 0);
    }

    /** A loop that tests the input's bits one by one shows that it need be no power of two. */
    private static boolean countsOwnBits(Snippet snippet) {
        Term input = snippet.flow().term(snippet.input());
        Pattern bit = and(same(input), shiftLeft(constant(1), varying("place")))
                .or(and(shiftRight(same(input), varying("place")), constant(1)));
        return snippet.uses().stream()
                .map(Use::user)
                .flatMap(test -> Stream.ofNullable(test.parent()))
                .filter(Node::isLoop)
                .flatMap(loop -> loop.all(Expr.Binary.class).stream())
                .anyMatch(operation -> bit.matches(snippet.flow().term(operation)));
    }

    private static OptionalLong hangingInput(Verdict verdict) {
        Snippet snippet = verdict.snippet();
        return LongStream.of(0, -1, snippet.domain().values().min())
                .filter(input -> input <= 0 && snippet.domain().admits(input))
                .filter(input -> input != -1 || !SignChecks.isMagnitude(snippet.sources()))
                .filter(input -> snippet.at(input).hangs())
                .findFirst();
    }

    /** A rare input counts only against a method that returns the result for a parameter which nothing is seen to bound. */
    private static boolean isFault(Verdict verdict, long input) {
        Snippet snippet = verdict.snippet();
        if (isOrdinary(input)) {
            return Arrival.of(snippet, input) != Arrival.NEVER;
        }
        // A negative number has bits to count, but no logarithm. Code that drops the sign hangs for the smallest alone.
        boolean isMeaningless = input < 0
                && (!verdict.function().countsBits(snippet.width())
                        || verdict.function().isBounded()
                        || (snippet.at(input).hangs() && !snippet.at(-1).hangs()));
        // A caller that hands on a size shows what it is for: not zero, and perhaps no more than half a word.
        Arrival needed = input <= 0 || input == 1L << (snippet.width() / 2) ? Arrival.OPEN : Arrival.HANDED_ON;
        // A floating-point logarithm with a minimum picks a number of bins or levels, and need not be exact so far up.
        boolean isEstimate =
                input > 0 && snippet.converts() && verdict.function().isBounded();
        return !isMeaningless
                && !isEstimate
                && snippet.isReturned()
                && snippet.domain().surelyAdmits(input)
                && Arrival.of(snippet, input).compareTo(needed) >= 0;
    }

    private static boolean isOrdinary(long input) {
        return input > 0 && input < LEAST_RARE;
    }

    /** One formula with a call for a logarithm misses a power of two by one. Any other difference may be meant. */
    private static boolean isRoundingError(Verdict verdict, long input) {
        Snippet snippet = verdict.snippet();
        long exact = verdict.function().at(input);
        return snippet.converts()
                && !snippet.has(Snippet::branches)
                && !verdict.function().isBounded()
                && input > 2
                && Long.bitCount(input) == 1
                && (snippet.at(input).is(exact - 1) || snippet.at(input).is(exact + 1));
    }

    private static void fault(Verdict verdict, long input, SnippetReport report) {
        Snippet snippet = verdict.snippet();
        Logarithm function = verdict.function();
        boolean hangs = snippet.at(input).hangs();
        boolean sure = isRoundingError(verdict, input)
                && isOrdinary(input)
                && snippet.isReturned()
                && snippet.domain().surelyAdmits(input)
                && Arrival.of(snippet, input).compareTo(Arrival.HANDED_ON) >= 0;
        Optional<Formula> repair = repair(verdict);
        boolean overflows = function.isRaised() && input > 0 && function.at(input) <= 0;
        OptionalLong expected = input > 0 && !overflows
                ? OptionalLong.of(function.at(input))
                : repair.stream().mapToLong(formula -> formula.at(input)).findFirst();
        String computed =
                function.describe(report.input(), snippet.width()) + (function.isBounded() ? " within limits" : "");
        Draft draft = report.fault(computed, input, expected, sure);
        if (overflows) {
            draft.because("no power of two that large fits the type, so refuse such an input or cap the result");
        } else if (snippet.converts() && !hangs) {
            draft.because("floating-point numbers round, and there that tips the result");
        }
        repair.ifPresent(formula -> {
            formula.differencesFrom(snippet).stream()
                    .filter(other -> other != input && (other == 0 || input >= 0))
                    .limit(1)
                    .forEach(other -> draft.because("it has no usable result for " + other + " either"));
            report.replace(draft, Fix.Kind.REPAIR, formula);
        });
    }

    /** The simplest formula that keeps every result that somebody may have meant. */
    private static Optional<Formula> repair(Verdict verdict) {
        Snippet snippet = verdict.snippet();
        // The JDK's counts take a negative byte or short for a whole int.
        boolean isPromoted = snippet.input().type().bits() < Integer.SIZE
                && snippet.domain().values().mayBeNegative();
        if (verdict.function().isBounded() || verdict.function().isRaised() || isPromoted) {
            return Optional.empty();
        }
        return formulas(verdict).stream()
                .filter(formula -> formula.differencesFrom(snippet).stream()
                        .map(snippet::at)
                        .allMatch(Formula::isAccident))
                .findFirst();
    }

    private static void note(Verdict verdict, OptionalLong failing, SnippetReport report) {
        Snippet snippet = verdict.snippet();
        Draft draft = report.note(verdict.function().describe(report.input(), snippet.width()) + " by hand");
        failing.ifPresent(input -> draft.because(report.caveat(input)));
        List<Formula> formulas = formulas(verdict);
        formulas.stream()
                .filter(formula -> verdict.kind() == Verdict.Kind.RIGHT && formula.readsBetterThan(snippet))
                .filter(formula -> formula.differencesFrom(snippet).isEmpty())
                .findFirst()
                .ifPresentOrElse(
                        formula -> report.replace(draft, Fix.Kind.EQUIVALENT, formula),
                        () -> report.advise(draft, formulas.get(0)));
    }

    private static List<Formula> formulas(Verdict verdict) {
        Logarithm function = verdict.function();
        int top = verdict.snippet().width() - (function.roundsUp() ? 0 : 1);
        return Formula.variants(verdict.snippet(), input -> {
            Formula zeros = input.plus(function.roundsUp() ? -1 : 0).leadingZeros();
            return function.sign() > 0
                    ? Formula.constant(top + function.offset()).with(Operator.SUBTRACT, zeros)
                    : zeros.plus(function.offset() - top);
        });
    }
}

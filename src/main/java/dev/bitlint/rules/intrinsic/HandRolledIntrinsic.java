package dev.bitlint.rules.intrinsic;

import dev.bitlint.analysis.function.Answer;
import dev.bitlint.analysis.function.Logarithm;
import dev.bitlint.analysis.function.Logarithms;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.analysis.function.Snippets;
import dev.bitlint.analysis.function.Verdict;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.function.Formula;
import dev.bitlint.api.function.SnippetReport;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** A count of bits, a rotation, a byte swap or a power of two that the JDK has a method for. */
public final class HandRolledIntrinsic implements Rule {
    /** A snippet that has been recognised, and what to say of it. */
    private record Found(Snippet snippet, Consumer<SnippetReport> report) implements Snippets.Meaning {}

    @Override
    public String id() {
        return "hand-rolled-intrinsic";
    }

    @Override
    public List<Subscription> subscriptions() {
        return SnippetReport.routinesWithSteps();
    }

    @Override
    public void check(Node body, Check check) {
        Routine routine = body.routine();
        for (Found found : Snippets.find(check.flow(), routine, HandRolledIntrinsic::recognise)) {
            found.report().accept(new SnippetReport(found.snippet(), routine, check));
        }
        if (routine.parameters().size() == 2) {
            Rotation.allIn(check.flow(), routine).forEach(rotation -> report(rotation, check));
        }
    }

    private static Optional<Found> recognise(Snippet snippet) {
        if (snippet.converts()) {
            return Optional.empty();
        }
        return BitFunction.likelyOf(snippet)
                .filter(any -> !snippet.delegates())
                .flatMap(function -> bitFunction(snippet, function))
                .or(() -> Optional.of(snippet)
                        .filter(HandRolledIntrinsic::mayReadBetterAsFormula)
                        .flatMap(Logarithms::asPowerOfTwo)
                        .flatMap(HandRolledIntrinsic::powerOfTwo));
    }

    private static Optional<Found> bitFunction(Snippet snippet, BitFunction function) {
        Formula formula = function.formula(snippet);
        String name = "`" + formula.code().text() + "`";
        List<Long> misses = function.misses(snippet).orElse(null);
        if (misses == null) {
            return Optional.empty();
        } else if (misses.isEmpty()) {
            return Optional.of(snippet).filter(function::isProvenFor).flatMap(any -> proven(snippet, function, name));
        }
        // An input that the code has a branch for gets its result on purpose.
        boolean chooses = snippet.has(node -> Snippet.branches(node) && !node.isLoop());
        return misses.stream()
                .filter(input -> !chooses && snippet.domain().surelyAdmits(input))
                .findFirst()
                .map(input -> new Found(
                        snippet,
                        report -> report.replace(
                                report.fault(name, input, OptionalLong.of(formula.at(input)), false),
                                Fix.Kind.REPAIR,
                                formula)));
    }

    /** Zero has no lowest bit, so code that counts trailing zeros may have an answer of its own for it. */
    private static Optional<Found> proven(Snippet snippet, BitFunction function, String name) {
        Formula formula = function.formula(snippet);
        Answer zero = snippet.at(0);
        if (zero.is(formula.at(0)) || !snippet.domain().admits(0)) {
            return Optional.of(note(snippet, name, formula));
        } else if (zero.hangs()) {
            return Optional.of(
                    noted(snippet, report -> report.note(name + " by hand").because(report.caveat(0))));
        }
        return zero instanceof Answer.Whole special && snippet.has(Snippet::branches)
                ? Optional.of(note(snippet, name, formula.unless(snippet, Operator.EQUAL, special.value())))
                : Optional.empty();
    }

    /** A loop that doubles reads better than any formula, so it is left alone unless that is {@code highestOneBit}. */
    private static boolean mayReadBetterAsFormula(Snippet snippet) {
        return !snippet.loops() || snippet.at(0x58).is(0x40);
    }

    private static Optional<Found> powerOfTwo(Verdict verdict) {
        Snippet snippet = verdict.snippet();
        Logarithm function = verdict.function();
        if (verdict.kind() != Verdict.Kind.RIGHT
                || function.isBounded()
                || function.raisedIn() != snippet.width()
                || !(function.offset() == 0 || (function.offset() == 1 && !function.roundsUp()))) {
            return Optional.empty();
        }
        String name = function.describe(Quotes.quote(snippet.input()), snippet.width());
        return Formula.variants(snippet, input -> power(function, input)).stream()
                .filter(formula -> formula.readsBetterThan(snippet)
                        && formula.differencesFrom(snippet).isEmpty())
                .findFirst()
                .map(formula -> note(snippet, name, formula));
    }

    private static Formula power(Logarithm function, Formula input) {
        if (function.roundsUp()) {
            Formula one =
                    new Formula(Code.atom(input.type().is(Type.Kind.LONG) ? "1L" : "1"), input.type(), any -> 1, 0);
            Formula width = Formula.constant(function.raisedIn());
            return one.with(
                    Operator.SHIFT_LEFT,
                    width.with(Operator.SUBTRACT, input.plus(-1).leadingZeros()));
        }
        Formula highest = input.call("highestOneBit", input.type(), Value::highestOneBit);
        return function.offset() == 0 ? highest : highest.with(Operator.SHIFT_LEFT, Formula.constant(1));
    }

    private static Found note(Snippet snippet, String name, Formula formula) {
        return noted(snippet, report -> report.replace(report.note(name + " by hand"), Fix.Kind.EQUIVALENT, formula));
    }

    private static Found noted(Snippet snippet, Consumer<SnippetReport> note) {
        return snippet.isReturned() && existsToBe(snippet.first().routine(), snippet.sources())
                ? new Found(snippet, report -> {})
                : new Found(snippet, note);
    }

    /** Whether a method is a library's or a file's own version of the function: all its operands, for many callers. */
    private static boolean existsToBe(Routine routine, List<Term> operands) {
        return operands.size() == routine.parameters().size()
                && operands.stream()
                        .allMatch(operand -> operand.variable()
                                .filter(routine.parameters()::contains)
                                .isPresent())
                && (routine.has(Trait.EXPORTED) || References.callsOf(routine).size() > 1);
    }

    private static void report(Rotation rotation, Check check) {
        if (rotation.isOfParameters()
                && !(rotation.isReturned()
                        && (rotation.join().routine().has(Trait.PRIVATE)
                                || existsToBe(
                                        rotation.join().routine(), List.of(rotation.word(), rotation.distance()))))) {
            Draft draft = check.note(
                    rotation.join(),
                    "this expression computes `" + rotation.method() + "` of "
                            + Quotes.quote(rotation.word().expression()) + " by hand");
            rotation.call().ifPresent(call -> draft.equivalent(rewrite -> rewrite.replace(rotation.join(), call)));
        }
    }
}

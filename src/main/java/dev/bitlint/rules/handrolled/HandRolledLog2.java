package dev.bitlint.rules.handrolled;

import static dev.bitlint.api.Subscription.shift;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.function.Answer;
import dev.bitlint.analysis.function.Exposure;
import dev.bitlint.analysis.function.Logarithms;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.analysis.function.Snippets;
import dev.bitlint.analysis.function.Verdict;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A base-2 logarithm that is worked out by hand, rightly or wrongly, or that something linear stands in for. */
public final class HandRolledLog2 implements Rule {
    @Override
    public String id() {
        return "hand-rolled-log2";
    }

    @Override
    public List<Subscription> subscriptions() {
        return Stream.of(
                        SnippetParts.routinesWithSteps(),
                        SnippetParts.routinesWithConversions(),
                        List.of(shift()),
                        LinearStandIn.subscriptions())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void check(Node node, Check check) {
        if (node.parent() == null) {
            Snippets.find(check.flow(), node.routine(), new Recogniser(check.flow()))
                    .forEach(match -> report(match.snippet(), match.meaning(), check));
        } else if (node instanceof Expr.Binary shift && shift.operator().isShift()) {
            LinearDistance.check(shift, check);
        } else {
            LinearStandIn.check(node, check);
        }
    }

    private record Recogniser(Flow flow) implements Snippets.Recogniser<Verdict> {
        @Override
        public Optional<Verdict> recognise(Snippet snippet) {
            return Logarithms.asLogarithm(snippet).or(() -> faultyPower(snippet));
        }

        /** Doubling until there is room is common where sizes are sane, so only a method made for that is held to all sizes. */
        private Optional<Verdict> faultyPower(Snippet snippet) {
            if (snippet.converts() || (snippet.loops() && !(snippet.isReturned() && Exposure.isOpen(flow, snippet)))) {
                return Optional.empty();
            }
            return Logarithms.asPowerOfTwo(snippet).filter(Verdict.Wrong.class::isInstance);
        }

        @Override
        public boolean isDoubtful(Snippet snippet, Verdict verdict) {
            return verdict instanceof Verdict.Wrong wrong
                    && !snippet.converts()
                    && !snippet.at(wrong.input()).hangs();
        }
    }

    private static void report(Snippet snippet, Verdict verdict, Check check) {
        Flow flow = check.flow();
        String computes =
                SnippetFix.subject(snippet) + " computes " + LogarithmWords.describe(snippet, verdict.function());
        if (verdict instanceof Verdict.ForPowersOnly) {
            String message = SnippetFix.subject(snippet) + " computes the log2 of " + Quotes.quote(snippet.input())
                    + ", but only where that is a power of two";
            SnippetFix.covering(snippet, node -> check.note(node, message))
                    .because("`" + Code.owner(snippet.width())
                            + "numberOfTrailingZeros` does that, and ends on every input");
            return;
        }
        LogarithmFix fix = LogarithmFix.of(snippet, verdict.function());
        OptionalLong failing =
                verdict instanceof Verdict.Wrong wrong ? OptionalLong.of(wrong.input()) : hangingInput(flow, snippet);
        Draft draft;
        if (failing.isPresent() && isFault(flow, snippet, failing.getAsLong())) {
            draft = fault(snippet, computes, failing.getAsLong(), fix, check);
            if (hasNoAnswer(fix, failing.getAsLong())) {
                draft.because("no power of two that large fits the type, so refuse such an input or cap the result");
                return;
            }
        } else {
            draft = SnippetFix.covering(snippet, node -> check.note(node, computes + " by hand"));
            failing.ifPresent(input -> draft.because(LogarithmWords.caveat(snippet, input)));
        }
        fix.addTo(draft, verdict);
    }

    private static OptionalLong hangingInput(Flow flow, Snippet snippet) {
        Value domain = snippet.domain();
        return LongStream.of(0, -1, domain.min())
                .filter(input -> input <= 0
                        && domain.contains(input)
                        && snippet.at(input).hangs())
                .filter(input -> input < 0 || !Exposure.mayScreenZero(flow, snippet))
                .findFirst();
    }

    /** A failure on zero or on a huge size alone needs an input that others are free to choose. */
    private static boolean isFault(Flow flow, Snippet snippet, long input) {
        Answer answer = snippet.at(input);
        if (snippet.converts() && answer instanceof Answer.Whole given) {
            return !Exposure.isSparse(flow, snippet) && !Exposure.isCappedAt(flow, snippet, given.value() - 1);
        } else if (!answer.hangs() && input < 1L << (snippet.width() - 2)) {
            return true;
        }
        boolean copiesSign = snippet.has(
                node -> node instanceof Expr.Binary shift && shift.operator().isRightShift());
        return !Exposure.isCheckedUnseen(snippet)
                && (input < 0 ? copiesSign && !Exposure.isGrown(flow, snippet) : Exposure.isOpen(flow, snippet));
    }

    private static boolean hasNoAnswer(LogarithmFix fix, long input) {
        return fix.function().isRaised() && input > 0 && fix.function().at(input) <= 0;
    }

    private static Draft fault(Snippet snippet, String computes, long input, LogarithmFix fix, Check check) {
        Answer answer = snippet.at(input);
        boolean isFirstHalf = input < 1L << (snippet.width() / 2);
        boolean sure = !answer.hangs()
                && snippet.isReturned()
                && (snippet.converts() || isFirstHalf)
                && Exposure.isOpen(check.flow(), snippet)
                && !Exposure.isCheckedUnseen(snippet);
        String message = computes + (answer.hangs() ? ", but never ends for " : ", but not for ") + input;
        Witness witness = Witnesses.ofSnippet(
                snippet,
                input,
                hasNoAnswer(fix, input)
                        ? OptionalLong.empty()
                        : OptionalLong.of(fix.formula().at(input)));
        Draft draft = SnippetFix.covering(snippet, node -> check.fault(node, message, sure, Optional.of(witness)));
        return snippet.converts() && !answer.hangs()
                ? draft.because("floating-point numbers round, and there that tips the result")
                : draft;
    }
}

package dev.bitlint.rules.handrolled;

import dev.bitlint.analysis.function.Answer;
import dev.bitlint.analysis.function.BitFunctions;
import dev.bitlint.analysis.function.Logarithms;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.analysis.function.Snippets;
import dev.bitlint.analysis.function.Verdict;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;

/** A count of bits, a rotation, a byte swap or a power of two that the JDK has a method for. */
public final class HandRolledIntrinsic implements Rule {

    /** Reports a snippet that has been recognised. */
    private interface Advice {
        void give(Check check);
    }

    @Override
    public String id() {
        return "hand-rolled-intrinsic";
    }

    @Override
    public List<Subscription> subscriptions() {
        return SnippetParts.routinesWithSteps();
    }

    @Override
    public void check(Node node, Check check) {
        if (node.parent() == null) {
            Snippets.find(check.flow(), node.routine(), HandRolledIntrinsic::recognise)
                    .forEach(match -> match.meaning().give(check));
            HandRolledRotations.check(node, check);
        }
    }

    private static Optional<Advice> recognise(Snippet snippet) {
        if (snippet.converts()) {
            return Optional.empty();
        }
        return BitFunctions.recognise(snippet)
                .<Advice>map(found -> check -> bitFunction(snippet, found, check))
                .or(() -> Logarithms.asPowerOfTwo(snippet)
                        .filter(verdict -> !(verdict instanceof Verdict.Wrong wrong)
                                || snippet.at(wrong.input()).hangs())
                        .map(verdict -> check -> powerOfTwo(snippet, verdict, check)));
    }

    private static void powerOfTwo(Snippet snippet, Verdict verdict, Check check) {
        Draft draft = note(snippet, LogarithmWords.describe(snippet, verdict.function()), check);
        if (verdict instanceof Verdict.Wrong wrong) {
            draft.because(LogarithmWords.caveat(snippet, wrong.input()));
        }
        LogarithmFix.of(snippet, verdict.function()).addTo(draft, verdict);
    }

    private static void bitFunction(Snippet snippet, BitFunctions.Found found, Check check) {
        Type word = snippet.input().type();
        String owner = found.bits() >= Integer.SIZE
                ? Code.owner(found.bits())
                : word.is(Type.Kind.CHAR) ? "Character." : "Short.";
        String method = switch (found.kind()) {
            case BIT_COUNT -> "bitCount";
            case TRAILING_ZEROS -> "numberOfTrailingZeros";
            case REVERSE_BYTES -> "reverseBytes";
            case REVERSE -> "reverse";
        };
        Draft draft = note(snippet, "`" + owner + method + "(" + snippet.input().text() + ")`", check);
        Formula input = Formula.input(snippet);
        Code code = Code.call(owner + method, input.code());
        boolean isSame = found.proven();
        int mentions = 1;
        if (found.kind() == BitFunctions.Kind.TRAILING_ZEROS
                && snippet.domain().contains(0)
                && !snippet.at(0).is(found.bits())) {
            if (snippet.at(0) instanceof Answer.Whole special) {
                code = Code.choice(
                        input.code().with(Operator.EQUAL, Code.atom("0")),
                        Formula.constant(special.value()).code(),
                        code);
                mentions++;
            } else {
                isSame = false;
            }
        }
        boolean counts =
                found.kind() == BitFunctions.Kind.BIT_COUNT || found.kind() == BitFunctions.Kind.TRAILING_ZEROS;
        if (!found.proven()) {
            draft.because("the two were compared on samples, which is no proof");
        }
        if (!snippet.checksItsInput()) {
            SnippetFix.offer(draft, snippet, code, counts ? Type.INT : word, isSame, mentions);
        }
    }

    private static Draft note(Snippet snippet, String function, Check check) {
        return SnippetFix.covering(
                snippet, node -> check.note(node, SnippetFix.subject(snippet) + " computes " + function + " by hand"));
    }
}

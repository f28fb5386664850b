package dev.bitlint.rules.handrolled;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.function.Answer;
import dev.bitlint.analysis.function.Logarithm;
import dev.bitlint.analysis.function.Logarithms;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.analysis.function.Verdict;
import dev.bitlint.api.Draft;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The {@code numberOfLeadingZeros} form of a logarithm that also does what a snippet does with zero and the negatives. */
record LogarithmFix(Snippet snippet, Logarithm function, Formula formula, boolean agrees) {
    /** Anything beyond this is not a result that somebody chose, but an accident such as the cast of infinity. */
    private static final long LARGEST_SPECIAL_RESULT = 1 << 16;

    static LogarithmFix of(Snippet snippet, Logarithm function) {
        // Every formula is constant on each of these three classes, so one input stands for its class.
        long smallest =
                Datum.anyOf(snippet.width() == Long.SIZE ? Type.LONG : Type.INT).min();
        List<Long> present = new ArrayList<>();
        boolean decided = true;
        for (long[] range : new long[][] {{0, 0}, {smallest + 1, -1}, {smallest, smallest}}) {
            Optional<Value> inputs = snippet.domain().within(range[0], range[1]);
            if (inputs.isPresent()
                    && Logarithms.isConstantOn(
                            snippet, inputs.get().min(), inputs.get().max())) {
                present.add(inputs.get().max());
            } else if (inputs.isPresent()) {
                decided = false;
            }
        }
        List<Formula> formulas = formulas(snippet, function, present);
        // The negatives are many, so to agree on them counts for more than on zero or on the smallest.
        ToLongFunction<Formula> misses = formula -> present.stream()
                .filter(input -> !snippet.at(input).is(formula.at(input)))
                .map(input -> input < 0 && input != smallest ? 2L : 1L)
                .reduce(0L, Long::sum);
        Formula best = Collections.min(formulas, Comparator.comparingLong(misses));
        return new LogarithmFix(snippet, function, best, decided && misses.applyAsLong(best) == 0);
    }

    /** Simplest first. All are the same function of the positive numbers. */
    private static List<Formula> formulas(Snippet snippet, Logarithm function, List<Long> special) {
        int width = snippet.width();
        Formula input = Formula.input(snippet);
        Formula plain = formula(function, input, width);
        Formula fromOne = formula(function, input.atLeast(1), width);
        List<Formula> formulas = new ArrayList<>(List.of(plain, fromOne));
        for (Operator test : List.of(Operator.EQUAL, Operator.LESS, Operator.LESS_OR_EQUAL)) {
            for (long at : special) {
                if (snippet.at(at) instanceof Answer.Whole whole
                        && whole.value() >= -LARGEST_SPECIAL_RESULT
                        && whole.value() <= LARGEST_SPECIAL_RESULT) {
                    formulas.add(plain.unless(input.with(test, Formula.constant(0), width), whole.value()));
                }
            }
        }
        return formulas;
    }

    private static Formula formula(Logarithm function, Formula input, int width) {
        if (function.equals(new Logarithm(false, 1, 0, Long.MIN_VALUE, Long.MAX_VALUE, width))) {
            return input.highestOneBit(width);
        }
        Formula zeros = (function.roundsUp() ? input.plus(-1, width) : input).leadingZeros(width);
        long top = function.roundsUp() ? width : width - 1;
        Formula exponent = function.sign() > 0
                ? Formula.constant(top + function.offset()).with(Operator.SUBTRACT, zeros, Integer.SIZE)
                : zeros.plus(function.offset() - top, Integer.SIZE);
        exponent = function.hasLeast() ? exponent.atLeast(function.least()) : exponent;
        exponent = function.hasMost() ? exponent.atMost(function.most()) : exponent;
        if (!function.isRaised()) {
            return exponent;
        }
        Formula one = new Formula(Code.atom(function.raisedIn() == Long.SIZE ? "1L" : "1"), any -> 1, 0);
        Code distance = exponent.code();
        Code clear = new Code(distance.text(), distance.precedence(), !function.hasLeast() && !function.hasMost());
        return one.with(
                Operator.SHIFT_LEFT, new Formula(clear, exponent.meaning(), exponent.mentions()), function.raisedIn());
    }

    /** A fix would drop the checks of a snippet that refuses some inputs, so that gets advice alone. */
    void addTo(Draft draft, Verdict verdict) {
        if (snippet.checksItsInput()) {
            draft.because("apart from the inputs that it refuses, that is `"
                    + formula.code().text() + "`");
            return;
        }
        boolean isRight = verdict instanceof Verdict.Right right && !right.refuses();
        Type type = function.raisedIn() == Long.SIZE ? Type.LONG : Type.INT;
        // A power beyond the word wraps in the formula's shift, and not in the function.
        boolean fits = !function.isRaised()
                || snippet.domain().max() <= 0
                || formula.at(snippet.domain().max())
                        == function.at(snippet.domain().max());
        SnippetFix.offer(draft, snippet, formula.code(), type, isRight && agrees && fits, formula.mentions());
    }
}

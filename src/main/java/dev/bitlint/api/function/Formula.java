package dev.bitlint.api.function;

import dev.bitlint.analysis.function.Answer;
import dev.bitlint.analysis.function.Proof;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * Replacement code together with what it computes from the input, so that it can be compared with a snippet.
 *
 * @param operations how many operators and calls a reader has to follow
 */
public record Formula(Code code, Type type, LongUnaryOperator meaning, int operations) {
    /** A call of the JDK's method with two things done to it, as in {@code 32 - numberOfLeadingZeros(x - 1)}. */
    private static final int MOST_READ_AT_A_GLANCE = 3;

    /** Anything beyond this is not a result that somebody chose, but an accident such as the cast of infinity. */
    private static final long LARGEST_SPECIAL_RESULT = 1 << 16;

    public static Formula constant(long number) {
        return new Formula(Code.atom(Long.toString(number)), Type.INT, input -> number, 0);
    }

    public static Formula input(Snippet snippet) {
        Type type = snippet.width() == Long.SIZE ? Type.LONG : Type.INT;
        return new Formula(Code.of(snippet.input()).unbracketed(), type, input -> input, 0);
    }

    public long at(long input) {
        return meaning.applyAsLong(input);
    }

    public Formula plus(long number) {
        return number == 0 ? this : with(number < 0 ? Operator.SUBTRACT : Operator.ADD, constant(Math.abs(number)));
    }

    /** For a sum, a difference or a shift to the left. */
    public Formula with(Operator operator, Formula right) {
        int width = type.width();
        LongBinaryOperator operation = switch (operator) {
            case ADD -> Long::sum;
            case SUBTRACT -> (a, b) -> a - b;
            case SHIFT_LEFT -> (a, b) -> a << (b & (width - 1));
            default -> throw new IllegalArgumentException("no formula has " + operator);
        };
        return new Formula(
                code.with(operator, operator.isShift() ? right.code.enclosed() : right.code),
                type,
                input -> Value.wrap(width, operation.applyAsLong(at(input), right.at(input))),
                operations + right.operations + 1);
    }

    /** A call of a method of {@code Integer} or {@code Long}. */
    public Formula call(String method, Type result, UnaryOperator<Value> function) {
        return new Formula(
                Code.call(Code.owner(type.width()) + method, code),
                result,
                input -> function.apply(Value.constant(type.width(), at(input))).constant(),
                operations + 1);
    }

    public Formula leadingZeros() {
        return call("numberOfLeadingZeros", Type.INT, Value::leadingZeros);
    }

    private Formula atLeast(long bound) {
        return new Formula(
                Code.call("Math.max", code, constant(bound).code),
                type,
                input -> Math.max(at(input), bound),
                operations + 1);
    }

    /** This, but {@code special} where the input compares so with zero. */
    public Formula unless(Snippet snippet, Operator test, long special) {
        Code condition = input(snippet).code.with(test, Code.atom("0"));
        return new Formula(
                Code.choice(condition, constant(special).code, code),
                type,
                input -> input == 0 || (input < 0 && test == Operator.LESS_OR_EQUAL) ? special : at(input),
                operations + 1);
    }

    /** Whether it is short, or else shorter than the ladder that it replaces. */
    public boolean readsBetterThan(Snippet snippet) {
        return operations <= Math.max(MOST_READ_AT_A_GLANCE, snippet.steps() - 1);
    }

    /**
     * The ways to write a function of the highest bit that differ only on zero and the negatives, simplest first. Code
     * without a branch gets none.
     */
    public static List<Formula> variants(Snippet snippet, UnaryOperator<Formula> function) {
        Formula input = input(snippet);
        Formula plain = function.apply(input);
        List<Formula> variants = new ArrayList<>(List.of(plain));
        if (snippet.has(Snippet::branches) || snippet.converts()) {
            variants.add(function.apply(input.atLeast(1)));
            variants.add(function.apply(input.atLeast(0)));
            if (snippet.at(0) instanceof Answer.Whole special && !isAccident(special)) {
                variants.add(plain.unless(snippet, Operator.EQUAL, special.value()));
                variants.add(plain.unless(snippet, Operator.LESS_OR_EQUAL, special.value()));
            }
        }
        return variants;
    }

    /** Whether nobody can have meant this answer. */
    public static boolean isAccident(Answer answer) {
        return answer.hangs()
                || (answer instanceof Answer.Whole whole
                        && (whole.value() < -LARGEST_SPECIAL_RESULT || whole.value() > LARGEST_SPECIAL_RESULT));
    }

    /** For one of the {@link #variants}: an input from each class below 1 on which it is not proven to match. */
    public List<Long> differencesFrom(Snippet snippet) {
        long smallest = Value.unknown(snippet.width()).min();
        List<Long> differences = new ArrayList<>();
        // The formula is constant on each of these classes.
        for (long[] bounds : new long[][] {{0, 0}, {smallest + 1, -1}, {smallest, smallest}}) {
            snippet.domain()
                    .values()
                    .within(bounds[0], bounds[1])
                    .filter(inputs -> !Proof.gives(snippet, inputs.min(), inputs.max(), at(inputs.max())))
                    .ifPresent(inputs -> differences.add(inputs.max()));
        }
        return differences;
    }
}

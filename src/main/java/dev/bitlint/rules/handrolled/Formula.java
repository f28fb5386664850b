package dev.bitlint.rules.handrolled;

import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** Replacement code together with what it computes from the input, so that a fix can be compared with the original. */
record Formula(Code code, LongUnaryOperator meaning, int mentions) {
    static Formula constant(long number) {
        return new Formula(Code.atom(number + (number == (int) number ? "" : "L")), input -> number, 0);
    }

    static Formula input(Snippet snippet) {
        return new Formula(Code.of(snippet.input()).unbracketed(), input -> input, 1);
    }

    long at(long input) {
        return meaning.applyAsLong(input);
    }

    /** The result is wrapped to the width. */
    Formula with(Operator operator, Formula right, int width) {
        LongBinaryOperator operation = switch (operator) {
            case ADD -> Long::sum;
            case SUBTRACT -> (a, b) -> a - b;
            case SHIFT_LEFT -> (a, b) -> a << (b & (width - 1));
            case LESS -> (a, b) -> a < b ? 1 : 0;
            case LESS_OR_EQUAL -> (a, b) -> a <= b ? 1 : 0;
            case EQUAL -> (a, b) -> a == b ? 1 : 0;
            default -> throw new IllegalArgumentException("no formula has " + operator);
        };
        return new Formula(
                code.with(operator, right.code),
                input -> Value.wrap(width, operation.applyAsLong(at(input), right.at(input))),
                mentions + right.mentions);
    }

    Formula plus(long number, int width) {
        return number == 0
                ? this
                : with(number < 0 ? Operator.SUBTRACT : Operator.ADD, constant(Math.abs(number)), width);
    }

    Formula atLeast(long bound) {
        return new Formula(
                Code.call("Math.max", code, constant(bound).code), input -> Math.max(at(input), bound), mentions);
    }

    Formula atMost(long bound) {
        return new Formula(
                Code.call("Math.min", code, constant(bound).code), input -> Math.min(at(input), bound), mentions);
    }

    Formula leadingZeros(int width) {
        return call("numberOfLeadingZeros", width, Value::leadingZeros);
    }

    Formula highestOneBit(int width) {
        return call("highestOneBit", width, Value::highestOneBit);
    }

    private Formula call(String method, int width, UnaryOperator<Value> function) {
        return new Formula(
                Code.call(Code.owner(width) + method, code),
                input -> function.apply(Value.constant(width, at(input))).constant(),
                mentions);
    }

    /** This, but for the inputs that pass a test. */
    Formula unless(Formula test, long otherwise) {
        return new Formula(
                Code.choice(test.code, constant(otherwise).code, code),
                input -> test.at(input) != 0 ? otherwise : at(input),
                mentions + test.mentions);
    }
}

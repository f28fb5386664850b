package dev.bitlint.value;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** An operation on values beside the same operation on plain numbers, whose result is yet to be wrapped. */
record Operation(String name, boolean unary, boolean divides, BinaryOperator<Value> onValues, Exact onNumbers) {
    interface Exact {
        long apply(int width, long a, long b);
    }

    interface ExactUnary {
        long apply(int width, long a);
    }

    static final List<Operation> ALL = List.of(
            binary("add", Value::add, (w, a, b) -> a + b),
            binary("subtract", Value::subtract, (w, a, b) -> a - b),
            binary("multiply", Value::multiply, (w, a, b) -> a * b),
            dividing("divide", Value::divide, (w, a, b) -> a / b),
            dividing("remainder", Value::remainder, (w, a, b) -> a % b),
            dividing("floorDiv", Value::floorDiv, (w, a, b) -> Math.floorDiv(a, b)),
            dividing("floorMod", Value::floorMod, (w, a, b) -> Math.floorMod(a, b)),
            binary("and", Value::and, (w, a, b) -> a & b),
            binary("or", Value::or, (w, a, b) -> a | b),
            binary("xor", Value::xor, (w, a, b) -> a ^ b),
            binary("min", (x, y) -> x.min(y), (w, a, b) -> Math.min(a, b)),
            binary("max", (x, y) -> x.max(y), (w, a, b) -> Math.max(a, b)),
            binary("shiftLeft", Value::shiftLeft, (w, a, b) -> a << (b & (w - 1))),
            binary("shiftRight", Value::shiftRight, (w, a, b) -> a >> (b & (w - 1))),
            binary("shiftRightUnsigned", Value::shiftRightUnsigned, (w, a, b) -> unsigned(w, a) >>> (b & (w - 1))),
            binary("rotateLeft", Value::rotateLeft, (w, a, b) -> rotate(w, a, (int) b & (w - 1))),
            unary("negate", Value::negate, (w, a) -> -a),
            unary("not", Value::not, (w, a) -> ~a),
            unary("abs", Value::abs, (w, a) -> Math.abs(a)),
            unary("signum", Value::signum, (w, a) -> Long.signum(a)),
            unary("highestOneBit", Value::highestOneBit, (w, a) -> Long.highestOneBit(unsigned(w, a))),
            unary("lowestOneBit", Value::lowestOneBit, (w, a) -> Long.lowestOneBit(a)),
            unary("reverse", Value::reverse, (w, a) -> Long.reverse(a << (64 - w))),
            unary("bitCount", Value::bitCount, (w, a) -> Long.bitCount(unsigned(w, a))),
            unary("leadingZeros", Value::leadingZeros, (w, a) -> Long.numberOfLeadingZeros(unsigned(w, a)) - 64L + w),
            unary("trailingZeroCount", Value::trailingZeroCount, (w, a) -> a == 0 ? w : Long.numberOfTrailingZeros(a)),
            unary("truncate", x -> x.resize(x.width() / 2), (w, a) -> a),
            unary("signExtend", x -> x.resize(64), (w, a) -> a),
            unary("zeroExtend", x -> x.zeroExtend(64), Operation::unsigned));

    /** Needs a width of whole bytes. */
    static final Operation REVERSE_BYTES =
            unary("reverseBytes", Value::reverseBytes, (w, a) -> Long.reverseBytes(a << (64 - w)));

    boolean isDefinedFor(long b) {
        return !divides || b != 0;
    }

    @Override
    public String toString() {
        return name;
    }

    private static Operation binary(String name, BinaryOperator<Value> onValues, Exact onNumbers) {
        return new Operation(name, false, false, onValues, onNumbers);
    }

    private static Operation dividing(String name, BinaryOperator<Value> onValues, Exact onNumbers) {
        return new Operation(name, false, true, onValues, onNumbers);
    }

    private static Operation unary(String name, UnaryOperator<Value> onValues, ExactUnary onNumbers) {
        return new Operation(name, true, false, (x, y) -> onValues.apply(x), (w, a, b) -> onNumbers.apply(w, a));
    }

    private static long unsigned(int width, long a) {
        return a & Value.allBits(width);
    }

    private static long rotate(int width, long a, int distance) {
        return distance == 0 ? a : a << distance | unsigned(width, a) >>> (width - distance);
    }
}

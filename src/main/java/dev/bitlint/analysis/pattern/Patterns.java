package dev.bitlint.analysis.pattern;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;

/**
 * The patterns to build from. All of them see through locals, small helpers, getters, the names of constants and
 * widening casts, and try both orders of commutative operands.
 */
public final class Patterns {
    /** The name of the operation that {@link Pattern#around} matched. */
    public static final String WHOLE = "<whole>";

    /** The name of the value that {@link Pattern#around} started from. */
    public static final String IT = "<it>";

    private Patterns() {}

    public static Pattern any() {
        return (term, known, rest) -> rest.apply(known);
    }

    public static Pattern any(String name) {
        return any().as(name);
    }

    public static Pattern it() {
        return any(IT);
    }

    /** The same value as this one. */
    public static Pattern same(Term value) {
        return any().where(value::isSame);
    }

    /** The same computation as this one, here or on the like parameters of another routine. */
    public static Pattern like(Term value) {
        return any().where(value::isAnalogous);
    }

    /** Anything but a constant. */
    public static Pattern varying(String name) {
        return any().where(term -> term.constant().isEmpty()).as(name);
    }

    public static Pattern constant(long number) {
        return any().where(term -> term.isConstant(number));
    }

    public static Pattern constant(String name) {
        return constant(name, number -> true);
    }

    public static Pattern constant(String name, LongPredicate test) {
        return number(name, test, number -> number);
    }

    /** A constant 2^k, whose number in the match is k. */
    public static Pattern powerOfTwo(String exponent) {
        return number(exponent, number -> number > 0 && Long.bitCount(number) == 1, Long::numberOfTrailingZeros);
    }

    private static Pattern number(String name, LongPredicate test, LongUnaryOperator reading) {
        return (term, known, rest) -> {
            OptionalLong constant = term.constant();
            if (constant.isEmpty() || !test.test(constant.getAsLong())) {
                return Optional.empty();
            }
            long number = reading.applyAsLong(constant.getAsLong());
            return known.find(name).isPresent() && known.number(name) != number
                    ? Optional.empty()
                    : rest.apply(known.with(name, term, number));
        };
    }

    /** A comparison also matches its mirror image. */
    public static Pattern binary(Operator operator, Pattern left, Pattern right) {
        boolean commutes = operator.isCommutative();
        return (term, known, rest) -> {
            Optional<Match> found =
                    term.is(operator) ? pair(left, term.left(), right, term.right(), known, rest) : Optional.empty();
            return found.isEmpty() && (commutes || operator.isComparison()) && term.is(operator.mirrored())
                    ? pair(left, term.right(), right, term.left(), known, rest)
                    : found;
        };
    }

    private static Optional<Match> pair(
            Pattern first, Term a, Pattern second, Term b, Match known, Function<Match, Optional<Match>> rest) {
        return first.match(a, known, found -> second.match(b, found, rest));
    }

    public static Pattern and(Pattern left, Pattern right) {
        return binary(Operator.AND, left, right);
    }

    public static Pattern or(Pattern left, Pattern right) {
        return binary(Operator.OR, left, right);
    }

    public static Pattern xor(Pattern left, Pattern right) {
        return binary(Operator.XOR, left, right);
    }

    public static Pattern add(Pattern left, Pattern right) {
        return binary(Operator.ADD, left, right);
    }

    public static Pattern subtract(Pattern left, Pattern right) {
        return binary(Operator.SUBTRACT, left, right);
    }

    public static Pattern multiply(Pattern left, Pattern right) {
        return binary(Operator.MULTIPLY, left, right);
    }

    public static Pattern divide(Pattern left, Pattern right) {
        return binary(Operator.DIVIDE, left, right);
    }

    /** {@code %}, {@code floorMod} or {@code remainderUnsigned}. */
    public static Pattern remainder(Pattern dividend, Pattern divisor) {
        return binary(Operator.REMAINDER, dividend, divisor)
                .or(arithmetic("floorMod", dividend, divisor))
                .or(arithmetic("remainderUnsigned", dividend, divisor));
    }

    public static Pattern shiftLeft(Pattern value, Pattern distance) {
        return binary(Operator.SHIFT_LEFT, value, distance);
    }

    /** {@code >>} or {@code >>>}. */
    public static Pattern shiftRight(Pattern value, Pattern distance) {
        return binary(Operator.SHIFT_RIGHT, value, distance).or(binary(Operator.SHIFT_RIGHT_UNSIGNED, value, distance));
    }

    /** {@code x << k} or {@code x * 2^k}, for a constant k of the given name. */
    public static Pattern scaledUp(Pattern value, String bits) {
        return shiftLeft(value, constant(bits)).or(multiply(value, powerOfTwo(bits)));
    }

    /** {@code x >> k}, {@code x >>> k} or {@code x / 2^k}, for a constant k of the given name. */
    public static Pattern scaledDown(Pattern value, String bits) {
        return shiftRight(value, constant(bits)).or(divide(value, powerOfTwo(bits)));
    }

    /** {@code x + n} or {@code x - -n}, so that {@code plus(size, -1)} is {@code size - 1}. */
    public static Pattern plus(Pattern value, long number) {
        return add(value, constant(number)).or(subtract(value, constant(-number)));
    }

    /** {@code ==} or {@code !=}. */
    public static Pattern equality(Pattern left, Pattern right) {
        return binary(Operator.EQUAL, left, right).or(binary(Operator.NOT_EQUAL, left, right));
    }

    /** {@code <}, {@code <=}, {@code >} or {@code >=}, with either side first. */
    public static Pattern ordering(Pattern one, Pattern other) {
        return binary(Operator.LESS, one, other)
                .or(binary(Operator.LESS_OR_EQUAL, one, other))
                .or(binary(Operator.GREATER, one, other))
                .or(binary(Operator.GREATER_OR_EQUAL, one, other));
    }

    public static Pattern complement(Pattern operand) {
        return node(Expr.Unary.class, unary -> unary.is(Expr.Unary.Kind.COMPLEMENT), operand);
    }

    public static Pattern negation(Pattern operand) {
        return node(Expr.Unary.class, unary -> unary.is(Expr.Unary.Kind.NEGATE), operand);
    }

    /** A cast that makes an integer narrower. */
    public static Pattern narrowed(Pattern operand) {
        return node(Expr.Cast.class, Expr.Cast::narrows, operand);
    }

    /** Sees through casts of every kind. */
    public static Pattern uncast(Pattern inner) {
        return inner.or((term, known, rest) ->
                term.uncast().equals(term.unwidened()) ? Optional.empty() : inner.match(term.uncast(), known, rest));
    }

    public static Pattern element(Pattern array, Pattern index) {
        return node(Expr.ArrayAccess.class, access -> true, array, index);
    }

    public static Pattern length(Pattern array) {
        return node(Expr.ArrayLength.class, length -> true, array);
    }

    /** A static method of the JDK's number classes, such as {@code bitCount} of {@code Integer} or {@code Long}. */
    public static Pattern arithmetic(String method, Pattern... arguments) {
        return node(Expr.Call.class, call -> JdkMethods.isArithmetic(call, method), arguments);
    }

    /** Any expression of a kind, with its operands or arguments in order. */
    public static <T extends Expr> Pattern node(Class<T> kind, Predicate<T> test, Pattern... operands) {
        return (term, known, rest) ->
                term.as(kind).filter(test).isPresent() && term.operands().size() == operands.length
                        ? each(List.of(operands), term.operands(), known, rest)
                        : Optional.empty();
    }

    private static Optional<Match> each(
            List<Pattern> patterns, List<Term> terms, Match known, Function<Match, Optional<Match>> rest) {
        return patterns.isEmpty()
                ? rest.apply(known)
                : patterns.get(0)
                        .match(
                                terms.get(0),
                                known,
                                found -> each(
                                        patterns.subList(1, patterns.size()),
                                        terms.subList(1, terms.size()),
                                        found,
                                        rest));
    }

    /** One of the value's sources has the shape: an arm of a choice, a store to its field, a caller's argument. */
    public static Pattern fromSource(Reach reach, Pattern source) {
        return (term, known, rest) -> term.sources(reach).stream()
                .flatMap(origin -> source.match(origin, known, rest).stream())
                .findFirst();
    }
}

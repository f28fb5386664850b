package dev.bitlint.rules.product;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.divide;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.api.Subscription.anyCall;
import static dev.bitlint.api.Subscription.call;
import static dev.bitlint.api.Subscription.operator;
import static dev.bitlint.api.Subscription.widening;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.UsedBits;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.sign.OutsideInput;
import dev.bitlint.analysis.sign.Widening;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.api.edit.LongOperand;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import dev.bitlint.knowledge.Tag;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** An int product that is widened, so that it overflows before there is room for it. */
public final class IntProductToLong implements Rule {
    /** From here on a factor converts a unit, such as seconds or kilobytes, and ordinary numbers overflow. */
    private static final long LARGE_FACTOR = 1000;

    /** A factor with a bound beyond this is a length or a counter, and that one could overflow is no evidence. */
    private static final long LARGEST_FIELD = 0xFF_FFFF;

    /** A few thousand blocks of this size overflow, wherever their number comes from. */
    private static final int LARGE_BLOCK_BITS = 19;

    private static final int KIBIBYTE = 1024;
    private static final Pattern SCALED = multiply(varying("field"), constant("weight"));

    /** One of several scaled fields of a number, as in {@code hours * 3600 + minutes * 60}. */
    private static final Pattern DIGIT =
            add(it(), SCALED.or(add(any(), SCALED))).where(sum -> sum.type().is(Type.Kind.INT));

    /** In {@code days * 24 * 3600 * 1000L} the author has made room, and the int part holds any sensible number. */
    private static final Pattern SCALED_ON = multiply(it(), constant("factor"));

    private static final Pattern COUNTER = fromSource(Reach.ROUTINE, plus(any(), 1))
            .where(count -> count.sources(Reach.ROUTINE).size() > 1);

    @Override
    public String id() {
        return "int-product-to-long";
    }

    @Override
    public List<Subscription> subscriptions() {
        Subscription product = operator(Operator.MULTIPLY).ofType(Type.Kind.INT);
        return List.of(
                product.inRoutineWith(widening().from(Type.Kind.INT).exceptOnConstant(value -> true)),
                product.within(Subscription.node(Stmt.Return.class)),
                product.within(anyCall()).containing(Subscription.constant(factor -> factor >= LARGE_FACTOR)),
                product.inRoutineWith(call("min"), anyCall().namedInContract(contract -> contract.has(Tag.DATA))));
    }

    @Override
    public void check(Node node, Check check) {
        if (!(node instanceof Expr.Binary code && code.type().is(Type.Kind.INT))
                || code.isCompound()
                || code.hasImpliedType()) {
            return;
        }
        Term product = check.flow().term(code);
        Optional<Widening> widening =
                Widening.of(product).or(() -> widenedAfterStep(product)).or(() -> widenedOutOfSight(code, check));
        List<Term> factors = Factors.factorsOf(product);
        if ((widening.isEmpty() && !Unwidened.hasStatedRanges(factors))
                || isFactor(product)
                || DIGIT.isAround(product)) {
            return;
        } else if (widening.isEmpty()) {
            Unwidened.checkSize(product, code, factors, check);

        } else if (UsedBits.any(widening.get().cast(), Widening.HIGH_HALF, Reach.ROUTINE)
                && mayOverflow(factors, widening.get(), check.flow())) {
            report(product, code, factors, widening.get(), check);
        }
    }

    private static Optional<Widening> widenedAfterStep(Term product) {
        List<Use> uses = product.uses(Reach.ROUTINE);
        return uses.size() == 1
                ? uses.get(0)
                        .operation()
                        .filter(step -> floorOrQuotient(product).matches(step))
                        .flatMap(Widening::of)
                : Optional.empty();
    }

    /** The method's library is missing, but another call in the file gives it a long in the same place. */
    private static Optional<Widening> widenedOutOfSight(Expr product, Check check) {
        if (!(product.parent() instanceof Expr.Call call
                && call.method().parameterTypes().isEmpty())) {
            return Optional.empty();
        }
        int position = call.arguments().indexOf(product);
        return call.routine().unit().mentioning(call.name()).stream()
                .flatMap(routine -> routine.body().all(Expr.Call.class).stream())
                .filter(twin -> twin.method().descriptor().equals(call.method().descriptor())
                        && twin.arguments().size() == call.arguments().size())
                .map(twin -> twin.argument(position))
                .filter(argument -> argument.type().is(Type.Kind.LONG))
                .findFirst()
                .map(argument -> new Widening(check.flow().term(argument), true));
    }

    private static Pattern floorOrQuotient(Term product) {
        return arithmetic("max", same(product), constant("floor"))
                .or(arithmetic("max", constant("floor"), same(product)))
                .or(divide(same(product), varying("divisor")));
    }

    /** As {@code hours * 3600} is in {@code days * 86400L + hours * 3600}, and the nanoseconds that go with a number of seconds. */
    private static boolean isLowerDigit(Term wide, BigInteger scale) {
        if (wide.expression().parent() instanceof Expr.Call call && JdkMethods.takesSecondsAndNanos(call)) {
            return call.argument(1).equals(wide.expression())
                    && wide.part(call.argument(0)).constant().isEmpty();
        }
        return add(it(), SCALED.or(add(any(), SCALED)))
                .when(match -> BigInteger.valueOf(match.number("weight")).compareTo(scale) > 0)
                .isAround(wide);
    }

    /** A number that is boxed among the arguments of a message is only shown. */
    private static boolean isOnlyShown(Widening widening) {
        return widening.cast().expression().parent() instanceof Expr.Call boxing
                && JdkMethods.isArithmetic(boxing)
                && boxing.parent() instanceof Expr.NewArray;
    }

    /** Only the whole of a chain is reported. */
    private static boolean isFactor(Term product) {
        return product.uses(Reach.ROUTINE).stream()
                .anyMatch(
                        use -> use.is(Operator.MULTIPLY) && use.operand().type().is(Type.Kind.INT));
    }

    private static boolean mayOverflow(List<Term> factors, Widening widening, Flow flow) {
        BigInteger scale = BigInteger.ONE;
        List<Term> varying = new ArrayList<>();
        for (Term factor : factors) {
            OptionalLong constant = Factors.fixedValueOf(factor);
            if (constant.isEmpty()) {
                varying.add(factor);
            } else {
                scale = scale.multiply(BigInteger.valueOf(constant.getAsLong()));
            }
        }
        if (varying.isEmpty()) {
            // A huge odd factor mixes a hash, which is meant to wrap.
            return scale.bitLength() >= Integer.SIZE
                    && !(scale.testBit(0)
                            && factors.stream()
                                    .anyMatch(
                                            factor -> Math.abs(factor.constant().orElse(0)) > LARGEST_FIELD));
        }
        // Units are even.
        boolean isLarge = scale.abs().compareTo(BigInteger.valueOf(LARGE_FACTOR)) >= 0;
        boolean convertsUnit = isLarge && isUnit(scale);
        if (isStartOfChunk(varying, widening) || (widening.isSoleUse() && isStartOfPlane(varying))) {
            return Factors.bitsOfLargest(factors) >= Integer.SIZE;
        }
        if (!widening.isSoleUse()
                || isOnlyShown(widening)
                || (convertsUnit && isLowerDigit(widening.cast(), scale))
                || SCALED_ON.isAround(widening.cast())
                || (isLarge && scale.testBit(0))
                || !varying.stream()
                        .allMatch(factor -> convertsUnit ? !Factors.isKeptSmall(factor) : isField(factor))) {
            return false;
        }
        return Factors.bitsOfLargest(factors) >= Integer.SIZE
                && (!convertsUnit || isExpectedToBeLarge(varying, scale.abs(), flow));
    }

    /** A time or a size is passed on from where it is set, but a number of blocks is more often the program's own. */
    private static boolean isExpectedToBeLarge(List<Term> factors, BigInteger scale, Flow flow) {
        long large = BigInteger.valueOf(Integer.MAX_VALUE).divide(scale).longValue() + 1;
        boolean isBlock = scale.bitCount() == 1 && scale.intValue() != KIBIBYTE;
        return scale.getLowestSetBit() >= LARGE_BLOCK_BITS
                || factors.stream()
                        .anyMatch(factor -> isBlock
                                ? OutsideInput.reachesDirectly(flow, factor, large)
                                : OutsideInput.reaches(flow, factor, large));
    }

    /** In {@code min(size, total - i * size)} the product runs up to the total, which is a long. */
    private static boolean isStartOfChunk(List<Term> factors, Widening widening) {
        return factors.size() == 2
                && factors.stream().anyMatch(size -> {
                    Pattern rest = subtract(
                            any().where(total -> total.unwidened().type().is(Type.Kind.LONG)),
                            multiply(same(factors.get(0)), same(factors.get(1))));
                    return arithmetic("min", same(size), rest)
                            .or(arithmetic("min", rest, same(size)))
                            .firstOf(widening.cast().expression().routine().body().all(Expr.Call.class).stream()
                                    .map(widening.cast()::part)
                                    .toList())
                            .isPresent();
                });
    }

    /** One plane fits in an array, but a loop that counts off many of them passes an int. */
    private static boolean isStartOfPlane(List<Term> factors) {
        return factors.size() > 2
                && factors.stream().anyMatch(COUNTER::matches)
                && factors.stream()
                                .filter(factor -> !isField(factor)
                                        && !Factors.isKeptSmall(factor)
                                        && factor.unwidened().type().is(Type.Kind.INT))
                                .count()
                        > 2;
    }

    /** A unit is round or huge. Any other factor is the size of a record, whose count is rarely in the millions. */
    private static boolean isUnit(BigInteger scale) {
        return scale.mod(BigInteger.TEN).signum() == 0
                || scale.getLowestSetBit() >= Byte.SIZE
                || scale.bitLength() > Short.SIZE;
    }

    /** A mask, a guard or a contract gives it a range. That it is kept in a short or a char says nothing of its size. */
    private static boolean isField(Term factor) {
        return factor.unwidened().type().is(Type.Kind.INT) && Factors.magnitude(factor.localValue()) <= LARGEST_FIELD;
    }

    private static void report(Term product, Expr.Binary code, List<Term> factors, Widening widening, Check check) {
        Optional<Witness> witness = Factors.witnessOf(code, factors, false, check);
        if (witness.isEmpty()) {
            return;
        }
        Draft draft = check.fault(
                        code,
                        quote(code) + " is computed in 32 bits and only then widened to a long",
                        // An odd constant is no unit, and may be a seed that is free to wrap.
                        product.constant().orElse(1) % 2 == 0,
                        witness)
                .explains(code);
        if (Widening.isAtOnce(code) && factors.stream().allMatch(factor -> code.contains(factor.expression()))) {
            draft.repair(rewrite -> widen(dropCast(rewrite, code), code));
        } else {
            draft.because("it becomes a long", widening.cast().expression())
                    .because("compute it as a long from the first factor on, and keep it in longs");
        }
    }

    /** A cast around the product becomes idle. Its brackets stay where an operator could bind more tightly. */
    private static Rewrite dropCast(Rewrite rewrite, Expr product) {
        if (!(product.parent() instanceof Expr.Cast cast && cast.explicit())) {
            return rewrite;
        }
        rewrite.uncast(cast);
        Node user = cast.parent();
        return user instanceof Expr.Binary || user instanceof Expr.Unary || user instanceof Expr.Cast
                ? rewrite
                : rewrite.unbracket(product);
    }

    /** Every multiplication of two plain factors must have a long among them. */
    private static Rewrite widen(Rewrite rewrite, Expr.Binary product) {
        List<Expr.Binary> inner = product.children().stream()
                .flatMap(side -> side instanceof Expr.Binary part && part.is(Operator.MULTIPLY)
                        ? Stream.of(part)
                        : Stream.empty())
                .toList();
        inner.forEach(part -> widen(rewrite, part));
        Expr left = product.left().written();
        Expr right = product.right().written();
        // A cast before a / b * c would bind to a alone.
        boolean prefersRight =
                !LongOperand.takesSuffix(left) && (LongOperand.takesSuffix(right) || left instanceof Expr.Binary);
        return inner.isEmpty() ? LongOperand.of(rewrite, prefersRight ? right : left) : rewrite;
    }
}

package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Uses;
import dev.bitlint.ir.Variable;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** What shows that the divisor of a remainder is a mask, and what shows that it is a modulus after all. */
public final class Divisor {
    /** The exponents of the Mersenne primes from 2^13 - 1 up, and of {@code Long.MAX_VALUE}. */
    private static final Set<Integer> MODULUS_WIDTHS = Set.of(13, 17, 19, 31, 61, 63);

    private static final long SMALLEST_SERIAL_RANGE = 127;
    private static final long SMALLEST_HEX_MASK = 0xF;

    private final Flow flow;
    private final Remainder remainder;
    private final Value value;
    private final List<Expr> trail;
    private final List<Expr> sources;

    private Divisor(Flow flow, Remainder remainder) {
        this.flow = flow;
        this.remainder = remainder;
        this.value = flow.value(remainder.divisor());
        this.trail = flow.trail(remainder.divisor());
        this.sources = flow.sources(remainder.divisor());
    }

    /** Empty where the routine's own text shows that the divisor is no mask. */
    public static Optional<Divisor> of(Flow flow, Remainder remainder) {
        Expr divisor = remainder.divisor();
        OptionalLong constant = flow.constant(divisor);
        boolean possible = constant.isPresent()
                ? (constant.getAsLong() > 1 && Forms.isLowMask(constant.getAsLong())) || MaskNames.saysMask(divisor)
                : !isMeasuredOrScaled(flow.localDefinition(divisor));
        return possible ? Optional.of(new Divisor(flow, remainder)) : Optional.empty();
    }

    private static boolean isMeasuredOrScaled(Expr expression) {
        return Storage.measuredBy(expression).isPresent()
                || (expression.uncast() instanceof Expr.Binary binary
                        && (binary.is(Operator.MULTIPLY) || binary.is(Operator.DIVIDE)));
    }

    public Value value() {
        return value;
    }

    /** Whether it is proven to be 2^n - 1. */
    public boolean isLowMask() {
        return value.isLowMask() && (value.max() > 1 || value.min() < 0);
    }

    /** Whether it is 2^n - 1 as far as its own file goes. */
    public boolean seemsLowMask() {
        return isLowMask()
                || subtraction()
                        .flatMap(source -> Forms.sizeOfMask(flow, source))
                        .filter(size -> Sizes.seemsPowerOfTwo(flow, size))
                        .isPresent();
    }

    /** Whether it is a size minus one that is kept in a field, as masks are. */
    public boolean isKeptBesideSize() {
        return subtraction().isPresent()
                && trail.stream()
                        .anyMatch(copy -> copy instanceof Expr.FieldAccess
                                && !subtraction().get().contains(copy));
    }

    /** Whether it is spelt as masks are: in hex or binary, or as a size minus one. */
    public boolean isWrittenAsMask() {
        Expr origin = origin().uncast();
        return origin instanceof Expr.Literal
                ? origin.text().matches("0[xXbB].*") && value.max() >= SMALLEST_HEX_MASK
                : subtraction().isPresent();
    }

    /** Where it is computed as a size minus one. */
    public Optional<Expr> subtraction() {
        return sources.stream()
                .filter(source -> Forms.sizeOfMask(flow, source).isPresent())
                .findFirst();
    }

    /** The expression that best shows how it comes by its value. */
    public Expr origin() {
        return subtraction().orElse(sources.isEmpty() ? remainder.divisor() : sources.get(sources.size() - 1));
    }

    /** The variable or call that names it as a mask, unless its value belies the name. */
    public Optional<Expr> maskName() {
        boolean belied = !isLowMask()
                && subtraction().isEmpty()
                && (value.isConstant()
                        || value.isPowerOfTwo()
                        || sources.stream().anyMatch(Divisor::isMeasuredOrScaled));
        return trail.stream()
                .filter(copy -> !belied && MaskNames.saysMask(copy))
                .findFirst();
    }

    /** Storage with one slot more than the remainder can pick. */
    public Optional<Storage> shortChangedStorage() {
        Optional<Expr> size = subtraction().flatMap(source -> Forms.decremented(flow, source));
        return Storage.indexedBy(flow, remainder.whole(), Reach.PROGRAM).stream()
                .filter(storage -> value.isConstant()
                        ? storage.hasLength(flow, value.constant() + 1)
                        : size.isPresent() && storage.hasLength(flow, size.get()))
                .findFirst();
    }

    /** A division of the same position by the size, whether by a shift or not, where size and shift are variables. */
    public Optional<Expr.Binary> matchingQuotient() {
        Expr size =
                subtraction().flatMap(source -> Forms.sizeOfMask(flow, source)).orElse(null);
        if (size == null) {
            return Optional.empty();
        }
        Stream<Expr.Binary> shifts = flow.sources(size).stream()
                .flatMap(source -> source instanceof Expr.Binary power && power.is(Operator.SHIFT_LEFT)
                        ? Occurrences.ofValue(flow, power.right())
                        : Stream.empty())
                .flatMap(bits ->
                        Uses.operationOn(bits).filter(use -> use.operator().isRightShift()).stream());
        Stream<Expr.Binary> divisions = Occurrences.ofValue(flow, size)
                .flatMap(mention -> Uses.operationOn(mention).filter(use -> use.is(Operator.DIVIDE)).stream());
        return Stream.concat(shifts, divisions)
                .filter(quotient -> Occurrences.areSameOrNamesakes(flow, quotient.left(), remainder.dividend()))
                .findFirst();
    }

    /** Whether the remainder is meant, whatever else the divisor is used for. */
    public boolean isModulus() {
        return isPrimeModulus()
                || isStride()
                || Storage.indexedBy(flow, remainder.whole(), Reach.ROUTINE).stream()
                        .anyMatch(storage -> storage.hasLength(flow, remainder.divisor())
                                || (maskName().isEmpty() && Cycles.isOneShort(flow, storage, remainder)));
    }

    /** The mask of a named size such as 8192 is prime only by chance. */
    private boolean isPrimeModulus() {
        boolean masksNamedSize = maskName().isPresent()
                && subtraction()
                        .flatMap(source -> Forms.decremented(flow, source))
                        .flatMap(Variable::namedBy)
                        .isPresent();
        return value.isConstant()
                && isLowMask()
                && MODULUS_WIDTHS.contains(Long.bitCount(value.constant()))
                && !masksNamedSize;
    }

    /** {@code 1 + x % (n - 1)} is the way to a number below n that is not zero. */
    private boolean isStride() {
        return Uses.operationOn(remainder.whole())
                .filter(sum -> Forms.incremented(flow, sum).isPresent()
                        || Forms.besides(flow, sum, Operator.OR, 1).isPresent())
                .filter(sum -> maskName().isEmpty()
                        || flow.copies(sum, Reach.ROUTINE).stream()
                                .flatMap(copy -> Uses.operationOn(copy).stream())
                                .anyMatch(use -> use.is(Operator.ADD) || use.is(Operator.MULTIPLY)))
                .isPresent();
    }

    /** Whether a counter is wrapped by a constant named as its greatest value, which nothing treats as a count. */
    public boolean isGreatestSerial() {
        return value.isConstant()
                && value.constant() >= SMALLEST_SERIAL_RANGE
                && Forms.incremented(flow, flow.localDefinition(remainder.dividend()))
                        .isPresent()
                && remainder.divisor().uncast() instanceof Expr.FieldAccess constant
                && !constant.field().owner().name().startsWith("java.")
                && MaskNames.saysGreatest(constant)
                && Occurrences.ofCopies(flow, constant).noneMatch(Divisor::isUsedAsCount);
    }

    private static boolean isUsedAsCount(Expr mention) {
        Expr use = mention.withCasts();
        return Storage.allocatedLength(use.parent()).isPresent()
                || (use.parent() instanceof Expr.Binary test
                        && test.operator().isComparison()
                        && Set.of(Operator.GREATER, Operator.LESS_OR_EQUAL).contains(test.operatorFrom(use)));
    }
}

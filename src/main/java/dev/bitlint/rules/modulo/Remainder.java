package dev.bitlint.rules.modulo;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.divide;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.node;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.uncast;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Names;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;

/** A remainder, and what its divisor's value, origins and names say about being a mask. */
record Remainder(Term whole, Term dividend, Term divisor, Value value, List<Term> trail) {
    private static final Pattern REMAINDER = remainder(any("dividend"), any("divisor"));
    private static final Pattern SCALED = uncast(multiply(any(), any()).or(divide(any(), any())));
    private static final Pattern POWER = fromSource(
            Reach.PROGRAM,
            uncast(shiftLeft(constant(1), any())
                    .or(node(
                            Expr.Call.class,
                            call -> JdkMethods.isOfJdk(call) && call.name().equals("pow")))));

    /** Empty where the routine alone shows that the divisor is no mask. */
    static Optional<Remainder> of(Term whole) {
        return REMAINDER
                .match(whole)
                .filter(match -> match.get("divisor").type().isIntegral()
                        && !whole.type().isFloating())
                .flatMap(match -> {
                    Term divisor = match.get("divisor");
                    long constant = divisor.constant().orElse(0);
                    boolean isPossible = divisor.constant().isPresent()
                            ? (constant > 1 && Masks.isLow(constant)) || divisor.isNamedAs(Role.MASK, Reach.ROUTINE)
                            : !isMeasuredOrScaled(divisor) && mayBeMask(divisor);
                    return isPossible
                            ? Optional.of(new Remainder(
                                    whole,
                                    match.get("dividend"),
                                    divisor,
                                    divisor.value(),
                                    divisor.trail(Reach.PROGRAM)))
                            : Optional.empty();
                });
    }

    /** By its name, or by where it comes from. Asked first, since a value costs far more. */
    private static boolean mayBeMask(Term divisor) {
        return divisor.isNamedAs(Role.MASK, Reach.PROGRAM)
                || divisor.sources(Reach.PROGRAM).stream()
                        .map(Term::uncast)
                        .anyMatch(source -> Masks.isLow(source.constant().orElse(0))
                                || source.expression() instanceof Expr.Unary
                                || (source.expression() instanceof Expr.Binary && !SCALED.matches(source)));
    }

    private static boolean isMeasuredOrScaled(Term term) {
        return Sizes.measuredBy(term).isPresent() || SCALED.matches(term);
    }

    boolean mayBeByMask() {
        return isLowMask() || subtraction().isPresent() || divisor.isNamedAs(Role.MASK, Reach.PROGRAM);
    }

    /** Whether the divisor is proven to be 2^n - 1. */
    boolean isLowMask() {
        return value.isLowMask() && (value.max() > 1 || value.min() < 0);
    }

    /** Whether the divisor is 2^n - 1 as far as its own file goes. */
    boolean seemsLowMask() {
        if (isLowMask()) {
            return true;
        }
        List<Value> seeds = size().stream()
                .flatMap(size -> Sizes.seedsOf(size).stream())
                .map(Sizes::valueOf)
                .toList();
        return seeds.stream().allMatch(Value::isPowerOfTwo) && seeds.stream().anyMatch(seed -> seed.max() > 2);
    }

    /** Whether the divisor is a size minus one that is kept in a field, as masks are. */
    boolean isKeptBesideSize() {
        return subtraction().isPresent()
                && trail.stream().anyMatch(copy -> copy.expression() instanceof Expr.FieldAccess);
    }

    /** Where the divisor is computed as a size minus one. */
    Optional<Term> subtraction() {
        return trail.stream()
                .filter(copy -> Sizes.behind(copy).isPresent())
                .map(Term::uncast)
                .findFirst();
    }

    Optional<Term> size() {
        return subtraction().flatMap(Sizes::behind);
    }

    /** What best shows how the divisor comes by its value. */
    Term origin() {
        return subtraction().orElse(trail.get(trail.size() - 1));
    }

    /** The variable or call that names the divisor as a mask, unless its value or the file's use of that name says otherwise. */
    Optional<Term> maskName() {
        boolean hasShape = isLowMask() || subtraction().isPresent();
        if (!hasShape
                && (value.isConstant()
                        || value.isPowerOfTwo()
                        || trail.stream().anyMatch(Remainder::isMeasuredOrScaled)
                        || POWER.matches(divisor))) {
            return Optional.empty();
        }
        return trail.stream()
                .filter(copy -> Role.MASK.isNamedBy(copy.expression()))
                .findFirst()
                .filter(named -> hasShape || !namesASize(named));
    }

    /** Whether the file takes one off a variable of this name to make a mask. */
    private static boolean namesASize(Term named) {
        String name = Names.of(named.expression());
        Pattern maskOfIt =
                and(any(), plus(any().where(size -> Names.of(size.expression()).equals(name)), -1));
        return maskOfIt.firstOf(named.operationsNaming(name)).isPresent();
    }

    /** An element that the remainder picks, in storage with one slot more than it can reach. */
    Optional<Element> shortChanged() {
        return Element.pickedBy(whole, Reach.PROGRAM).stream()
                .filter(slot -> value.isConstant()
                        ? slot.hasLength(value.constant() + 1)
                        : size().filter(slot::hasLength).isPresent())
                .findFirst();
    }
}

package dev.bitlint.rules.modulo;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.divide;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.like;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.uncast;

import dev.bitlint.analysis.graph.Definition;
import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Set;

/** Recognises the remainders by 2^n - 1 that are meant, whatever else the divisor is used for. */
final class Moduli {
    /** The exponents of the Mersenne primes from 2^13 - 1 up, and of {@code Long.MAX_VALUE}. */
    private static final Set<Integer> PRIME_WIDTHS = Set.of(13, 17, 19, 31, 61, 63);

    /** {@code 1 + x % (n - 1)} is the way to a number below n that is not zero. */
    private static final Pattern NEVER_ZERO = plus(it(), 1).or(or(it(), constant(1)));

    /** Only a remainder needs that done first, so a divisor that is not seen to be a size minus one is taken for a modulus. */
    private static final Pattern SIGN_CLEARED = and(any(), constant(Integer.MAX_VALUE));

    private static final Pattern ARITHMETIC =
            add(any(), any()).or(subtract(any(), any())).or(multiply(any(), any()));

    private Moduli() {}

    static boolean isMeant(Remainder remainder) {
        return isPrime(remainder)
                || (SIGN_CLEARED.matches(remainder.dividend())
                        && remainder.subtraction().isEmpty())
                || remainder.whole().uses(Reach.ROUTINE).stream().anyMatch(use -> isMadeNonZero(remainder, use))
                || Element.pickedBy(remainder.whole(), Reach.ROUTINE).stream()
                        .anyMatch(slot -> slot.hasLength(remainder.divisor())
                                || (remainder.maskName().isEmpty() && hasShortCycle(slot, remainder)));
    }

    /** With a division by the same number or a multiple beside it, or its repeated subtraction, the two split a value without loss. */
    static boolean hasQuotient(Remainder remainder) {
        long modulus = remainder.divisor().constant().orElse(0);
        Pattern divisor = like(remainder.divisor()).or(constant("multiple", by -> modulus > 1 && by % modulus == 0));
        return divide(uncast(like(remainder.dividend().uncast())), divisor)
                .or(subtract(like(remainder.dividend().uncast()), like(remainder.divisor()))
                        .where(step -> step.expression().enclosingLoop().isPresent()))
                .firstOf(remainder.whole().neighbours())
                .isPresent();
    }

    /** The mask of a named size such as 8192 is prime only by chance. */
    private static boolean isPrime(Remainder remainder) {
        return remainder.value().isConstant()
                && remainder.isLowMask()
                && PRIME_WIDTHS.contains(Long.bitCount(remainder.value().constant()))
                && !(remainder.maskName().isPresent()
                        && remainder.size().flatMap(Term::variable).isPresent());
    }

    /** The slot after the one that a mask picks is no such thing. */
    private static boolean isMadeNonZero(Remainder remainder, Use use) {
        return use.operation()
                .filter(sum -> NEVER_ZERO
                        .among(List.of(use))
                        .anyMatch(match -> match.get(Patterns.WHOLE).equals(sum)))
                .filter(sum -> remainder.whole().uses(Reach.ROUTINE).size() == 1)
                .filter(sum -> remainder.maskName().isEmpty()
                        || Element.pickedBy(sum, Reach.ROUTINE).isEmpty())
                .isPresent();
    }

    /** Whether a table's cycle really is one shorter than its length, as that of the powers in a Galois field is. */
    private static boolean hasShortCycle(Element slot, Remainder remainder) {
        return addsLogarithms(slot, remainder.dividend())
                || endsAsItStarts(slot.container().definition(Reach.PROGRAM))
                || slot.siblings().stream().anyMatch(other -> setsLastSlotApart(other, remainder));
    }

    /** Arithmetic on what other tables hold. A permutation that feeds on its own elements is no such thing. */
    private static boolean addsLogarithms(Element slot, Term dividend) {
        List<Term> tables = dividend.parts().stream()
                .flatMap(part -> part.sources(Reach.PROGRAM).stream())
                .flatMap(source -> Element.readBy(source).stream())
                .map(Element::container)
                .toList();
        return ARITHMETIC.matches(dividend.uncast())
                && !tables.isEmpty()
                && tables.stream().noneMatch(slot.container()::isAlike);
    }

    private static boolean endsAsItStarts(Term table) {
        List<Term> elements = table.operands();
        return table.expression() instanceof Expr.NewArray array
                && array.elements().size() > 1
                && elements.get(0).isSame(elements.get(elements.size() - 1));
    }

    /** The element is the last one, is filled by a loop that stops before it, or is a power made by reduction. */
    private static boolean setsLastSlotApart(Element element, Remainder remainder) {
        Term divisor = remainder.divisor();
        if (element.index().isAlike(divisor)) {
            return true;
        }
        boolean stopsShort = element.index().guards().stream()
                .filter(guard -> guard.kind() == Guard.Kind.LOOP)
                .flatMap(guard -> guard.relationOf(element.index()).stream())
                .anyMatch(bound ->
                        (bound.operator() == Operator.LESS && bound.right().isAlike(divisor))
                                || (bound.greatest().isPresent()
                                        && divisor.isConstant(bound.greatest().getAsLong() + 1)));
        return element.stored()
                .filter(power -> stopsShort || isReduced(power.uncast()))
                .isPresent();
    }

    /** It is carried from round to round, and changed with {@code ^} on the way. */
    private static boolean isReduced(Term power) {
        return power.version()
                        .filter(version -> version.is(Definition.Kind.PHI))
                        .isPresent()
                && power.sources(Reach.ROUTINE).stream()
                        .flatMap(source -> source.parts().stream())
                        .anyMatch(part -> part.is(Operator.XOR));
    }
}

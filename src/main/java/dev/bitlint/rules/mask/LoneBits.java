package dev.bitlint.rules.mask;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.divide;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.api.Draft;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Variable;
import dev.bitlint.knowledge.Role;
import java.util.List;
import java.util.Optional;

/** Masks that are the single bit {@code 1 << n}, where the n bits below it were meant. */
final class LoneBits {
    /** The lowest bits are often kept in place as numbers, as in {@code (x & 2) - 1}. */
    private static final long LEAST_SIZE = 8;

    private static final Pattern ONE_SHIFTED = uncast(shiftLeft(constant(1), any("bits")));

    private record Sign(String claim, Term proof) {}

    private LoneBits() {}

    static boolean report(Masking masking) {
        Term mask = masking.mask();
        long bit = mask.constant().orElse(LEAST_SIZE);
        if (bit < LEAST_SIZE || Long.bitCount(bit) != 1 || !isNumber(masking.and())) {
            return false;
        }
        List<Term> sources = mask.sources(Reach.PROGRAM);
        Optional<Term> distance = sources.stream()
                .flatMap(source -> ONE_SHIFTED.match(source).stream())
                .map(match -> match.get("bits"))
                .findFirst();
        // The full width and none at all are often dealt with apart.
        if (mask.constant().isEmpty()
                && (distance.isEmpty()
                        || !sources.stream()
                                .allMatch(ONE_SHIFTED.or(constant(-1)).or(constant(0))::matches))) {
            return false;
        }
        Optional<Sign> sign = quotient(masking, distance)
                .or(() -> complementToSize(masking))
                .or(() -> runningValue(masking))
                .or(() -> distance.flatMap(bits -> widthOfField(masking, bits)))
                .filter(found -> masking.isReachable() && !isFlagElsewhere(mask));
        sign.ifPresent(found -> report(masking, distance, found));
        return sign.isPresent();
    }

    /** A flag is tested, merged with others, moved down or counted. */
    private static boolean isNumber(Term and) {
        List<Use> uses = and.uses(Reach.ROUTINE);
        return uses.stream().anyMatch(use -> use.comparison().isEmpty())
                && uses.stream().noneMatch(LoneBits::isAsFlag)
                && !isOnlyTested(uses);
    }

    private static boolean isOnlyTested(List<Use> uses) {
        return uses.stream()
                        .anyMatch(use -> use.comparison()
                                .filter(test -> test.right().isConstant(0))
                                .isPresent())
                && uses.stream()
                        .noneMatch(use -> use.user() instanceof Expr.Binary sum
                                && !sum.operator().isComparison());
    }

    private static boolean isAsFlag(Use use) {
        if (use.user() instanceof Expr.Binary operation) {
            boolean isGathered = operation.is(Operator.SHIFT_LEFT)
                    && use.other().orElseThrow().constant().isPresent()
                    && use.operation().orElseThrow().uses(Reach.ROUTINE).stream()
                            .anyMatch(next -> next.is(Operator.OR));
            return isGathered
                    || operation.operator().isBitwise()
                    || (operation.operator().isRightShift()
                            && operation.left().is(use.operand().expression()));
        }
        return use.user() instanceof Expr.Unary || use.contract().bitmap(0).isPresent();
    }

    private static boolean isFlagElsewhere(Term mask) {
        return mask.uncast().variable().isPresent()
                && mask.usesInFile().stream()
                        .anyMatch(use -> (use.is(Operator.OR) || use.is(Operator.XOR))
                                && use.operand().isAlike(mask));
    }

    /** {@code x >> n} beside it, where nothing takes the n bits that this drops. */
    private static Optional<Sign> quotient(Masking masking, Optional<Term> distance) {
        Term mask = masking.mask();
        Pattern position = uncast(any().where(masking.masked().uncast()::isAlike));
        Pattern bits = any().where(by -> mask.constant().isPresent()
                ? by.isConstant(Long.numberOfTrailingZeros(mask.constant().getAsLong()))
                : Sizes.shareOrigin(by, distance.orElseThrow()));
        List<Term> near = masking.and().neighbours();
        Pattern rest = and(
                        position,
                        any().where(other ->
                                !other.isAlike(mask) && (other.constant().orElse(1) & 1) != 0))
                .or(remainder(position, any()));
        return shiftRight(position, bits)
                .or(divide(position, any().where(mask::isAlike)))
                .where(found -> !and(it(), constant(1)).isAround(found))
                .firstOf(near)
                .filter(found -> rest.firstOf(near).isEmpty())
                .map(found -> new Sign("the bits below it are the rest of a division", found));
    }

    /** {@code 8 - (x & 8)}, which was to be the way to the next multiple. */
    private static Optional<Sign> complementToSize(Masking masking) {
        return subtract(same(masking.mask()), it())
                .around(masking.and(), Reach.ROUTINE)
                .findFirst()
                .map(match -> new Sign("it stands for a remainder", match.get(Patterns.WHOLE)));
    }

    /** {@code state = (state * a + b) & mask}, which leaves the state just two values. */
    private static Optional<Sign> runningValue(Masking masking) {
        Term sum = masking.masked();
        return Optional.of(new Sign("it wraps a running value", masking.and()))
                .filter(sign -> sum.is(Operator.ADD)
                        && sum.parts().stream().anyMatch(part -> Mentions.updates(masking.and(), part)));
    }

    private static Optional<Sign> widthOfField(Masking masking, Term bits) {
        boolean varies = masking.mask().constant().isEmpty();
        List<Element> slots = varies ? Element.pickedBy(masking.and(), Reach.ROUTINE) : List.of();
        Pattern start = varies ? varying("start") : multiply(varying("field"), same(bits));
        if (!slots.isEmpty()) {
            return Optional.of(new Sign("the result is an index", slots.get(0).access()));
        } else if (uncast(shiftRight(any(), start)).matches(masking.masked())) {
            return Optional.of(new Sign(
                    "a field is shifted down to be masked", masking.masked().uncast()));
        }
        // The mask of a field of one bit stands beside shifts by its position too, but some code tests that.
        if (!(masking.mask().uncast().variable().orElse(null) instanceof Field)
                || !masking.mask().isNamedAs(Role.MASK, Reach.PROGRAM)
                || bits.trail(Reach.ROUTINE).stream()
                        .noneMatch(copy -> Variable.namedBy(copy.expression()).isPresent())
                || Masks.among(masking.mask().usesInFile()).anyMatch(and -> !isNumber(and))) {
            return Optional.empty();
        }
        return shiftLeft(varying("value"), it())
                .or(shiftRight(varying("value"), it()))
                .among(bits.usesInFile())
                .findFirst()
                .map(match ->
                        new Sign(quote(bits.expression()) + " is the width of a field", match.get(Patterns.WHOLE)));
    }

    private static void report(Masking masking, Optional<Term> distance, Sign sign) {
        Expr and = masking.and().expression();
        Draft draft = masking.check()
                .warning(and, masking.quoted() + " is a single bit, so `&` drops all the bits below it")
                .witness(masking.againstRemainder(sample -> {
                    sample.require(Long.bitCount(sample.of(masking.mask())) == 1);
                    return sample.of(masking.mask());
                }))
                .because(sign.claim(), sign.proof().expression())
                .explains(and);
        distance.flatMap(bits -> bits.expression().enclosing(Expr.Binary.class))
                .filter(shift -> !and.contains(shift))
                .ifPresent(shift -> draft.because("the mask lacks a `- 1`", shift));
    }
}

package dev.bitlint.rules.mask;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Sample;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Role;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;

/** Masks that are one less than a size which is, or may well be, no power of two. */
final class OddSizes {
    private static final String ADVICE = "make the size a power of two, or use `Math.floorMod`";

    private OddSizes() {}

    static boolean report(Masking masking) {
        Term mask = masking.mask();
        long bits = mask.constant().orElse(0);
        if (mask.constant().isPresent()) {
            if (bits == 0 || bits == -1 || Masks.isLow(bits) || Masks.isLow(~bits)) {
                return false;
            } else if (reportTable(masking, bits)) {
                return true;
            }
        } else if (Element.readBy(mask.uncast()).isPresent()
                || (mask.uncast().expression() instanceof Expr.Binary
                        && Sizes.behind(mask).isEmpty())) {
            return false;
        }
        Optional<Term> complemented = uncast(complement(any("low")))
                .match(mask.unwidened(Reach.PROGRAM))
                .map(match -> match.get("low"));
        Term low = complemented.orElse(mask);
        // One less than a flag plus one is a flag, which may well be tested or cleared.
        if (complemented.isPresent() && Long.bitCount(low.constant().orElse(0)) == 1) {
            return false;
        }
        return low.sources(Reach.PROGRAM).stream()
                .flatMap(source -> SizeOfMask.of(source).stream())
                .anyMatch(size -> (mask.constant().isEmpty() || mayReachGap(masking, bits))
                        && (reportOrigin(masking, low, size, complemented.isPresent())
                                || reportUnchecked(masking, low, size)));
    }

    /** A value that was just shifted down may have no bits as high as the mask's first gap. */
    private static boolean mayReachGap(Masking masking, long bits) {
        return Long.numberOfTrailingZeros(~bits)
                < masking.and().type().width() - masking.masked().localValue().signBits();
    }

    /** A table may be just long enough for a field or a few flags. So the mask must wrap a counter, or come from a size or a round number. */
    private static boolean reportTable(Masking masking, long bits) {
        boolean wraps = (bits + 1) % 10 == 0
                || masking.wrapsCounter()
                || Sizes.behind(masking.mask().unwidened(Reach.PROGRAM)).isPresent();
        return wraps
                && mayReachGap(masking, bits)
                && masking.picked().stream()
                        .filter(slot -> slot.hasLength(bits + 1))
                        .anyMatch(slot -> reportOdd(
                                masking,
                                slot.container().definition(Reach.PROGRAM),
                                Value.constant(Long.SIZE, bits + 1),
                                false,
                                true));
    }

    private static boolean reportOrigin(Masking masking, Term low, SizeOfMask size, boolean roundsDown) {
        boolean isIndex = !Element.pickedBy(masking.and(), Reach.PROGRAM).isEmpty();
        OptionalLong whole = size.size().unwidened(Reach.PROGRAM).constant();
        // MAX_VALUE - 1 and ALL_FLAGS - 1 only clear the lowest bit of a mask.
        boolean isSize = isIndex
                || masking.wrapsCounter()
                || (whole.isPresent()
                        && !Masks.isLow(whole.getAsLong())
                        && !size.size().isNamedAs(Role.MASK, Reach.ROUTINE));
        Term origin = isSize ? size.oddOrigin().orElse(null) : null;
        return origin != null
                && !low.value().isLowMask()
                && reportOdd(
                        masking,
                        origin,
                        Sizes.valueOf(origin),
                        roundsDown,
                        isIndex && low.value().isConstant());
    }

    private static boolean reportOdd(Masking masking, Term origin, Value size, boolean roundsDown, boolean sure) {
        if (!masking.isReachable()) {
            return false;
        }
        ToLongFunction<Sample> meant = sample -> {
            long chosen = (roundsDown ? ~sample.of(masking.mask()) : sample.of(masking.mask())) + 1;
            sample.require(!size.isConstant() || size.constant() == chosen);
            return chosen;
        };
        masking.check()
                .fault(
                        masking.and().expression(),
                        "the size behind " + masking.quoted() + " is not a power of two, so `&` does not "
                                + (roundsDown ? "round down to a multiple of it" : "wrap at it"),
                        sure,
                        roundsDown ? masking.againstRounding(meant) : masking.againstRemainder(meant))
                .because(
                        size.isConstant() ? "the size is " + size.constant() : "the size need not be one",
                        origin.expression())
                .because(ADVICE)
                .explains(masking.and().expression());
        return true;
    }

    /** One check would cure every use of the mask, so it is reported once, where the mask is made. */
    private static boolean reportUnchecked(Masking masking, Term low, SizeOfMask size) {
        Expr and = masking.and().expression();
        Expr subtraction = size.subtraction().expression();
        Term chosen = subtraction.routine().unit().equals(and.routine().unit())
                ? size.chosenByCaller().orElse(null)
                : null;
        if (chosen == null
                || !size.firstIndexing().filter(and::is).isPresent()
                || low.value().isLowMask()) {
            return false;
        }
        masking.check()
                .warning(
                        subtraction,
                        quote(subtraction) + " is a mask only if "
                                + quote(size.size().expression()) + " is a power of two, and nothing checks that")
                .witness(masking.againstRemainder(sample -> sample.of(masking.mask()) + 1))
                .forUnseenCallers()
                .because("the caller chooses the size", chosen.expression())
                .because("it serves as a mask", and)
                .because("reject other sizes, round up, or use `Math.floorMod`");
        return true;
    }
}

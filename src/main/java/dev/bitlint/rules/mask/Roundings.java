package dev.bitlint.rules.mask;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.ordering;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.analysis.storage.Sizes;
import dev.bitlint.api.Draft;
import dev.bitlint.api.edit.MaskEdits;
import dev.bitlint.ir.Stmt;
import dev.bitlint.knowledge.Role;

/** Masks that are there to round to a multiple, and do not clear just the low bits. */
final class Roundings {
    /** A mask that rounds down may leave out this many low bits. */
    private static final int WIDEST_BLOCK = 12;

    private Roundings() {}

    static boolean report(Masking masking) {
        return reportComplementOfSize(masking) || reportLostComplement(masking) || reportGap(masking);
    }

    /** {@code (n + size - 1) & ~size} */
    private static boolean reportComplementOfSize(Masking masking) {
        Term size = complement(any("size"))
                .match(masking.mask())
                .map(match -> match.get("size"))
                .orElse(null);
        if (size == null
                || size.constant().orElse(Long.MAX_VALUE) <= 2
                || !raisedToward(size).matches(masking.masked())) {
            return false;
        }
        Draft draft = masking.check()
                .warning(
                        masking.and().expression(),
                        masking.quoted() + " clears one bit, so `&` does not round to a multiple of "
                                + quote(size.expression()))
                .witness(masking.againstRounding(sample -> {
                    long block = ~sample.of(masking.mask());
                    sample.require(Long.bitCount(block) == 1);
                    return block;
                }));
        if (masking.mask().expression().contains(size.expression())) {
            draft.repair(rewrite ->
                    rewrite.replace(size.expression(), MaskEdits.maskOf(size.expression(), size.localValue())));
        }
        return true;
    }

    /** {@code (n + alignment - 1) & (alignment - 1)}. A ring steps back in the same way, so the size must be named. */
    private static boolean reportLostComplement(Masking masking) {
        Term size = Sizes.behind(masking.mask()).orElse(null);
        if (size == null
                || !raisedToward(size).matches(masking.masked())
                || !(size.isNamedAs(Role.ALIGNMENT, Reach.ROUTINE)
                        || Role.ALIGNMENT.isNamedBy(
                                masking.and().expression().routine().name()))
                || !Element.pickedBy(masking.and(), Reach.ROUTINE).isEmpty()
                || subtract(any(), it()).isAround(masking.and())) {
            return false;
        }
        masking.check()
                .warning(
                        masking.and().expression(),
                        masking.quoted() + " lacks a `~`, so `&` keeps the remainder and not the multiple of "
                                + quote(size.expression()))
                .witness(masking.againstRounding(sample -> {
                    long block = sample.of(masking.mask()) + 1;
                    sample.require(Long.bitCount(block) == 1);
                    return block;
                }));
        return true;
    }

    /** {@code n + size - 1}, the first half of rounding up. */
    private static Pattern raisedToward(Term size) {
        long block = size.constant().orElse(0);
        return plus(add(any(), same(size)), -1)
                .or(add(any(), Long.bitCount(block) == 1 ? constant(block - 1) : plus(same(size), -1)));
    }

    /** A constant that keeps all high bits and drops the lowest, but has a gap, and whose result starts or ends a loop. */
    private static boolean reportGap(Masking masking) {
        long mask = masking.mask().constant().orElse(0);
        long dropped = ~mask;
        if (dropped <= 0
                || dropped >> WIDEST_BLOCK != 0
                || (dropped & 3) != 3
                || Masks.isLow(dropped)
                || ordering(it(), any())
                        .around(masking.and(), Reach.ROUTINE)
                        .flatMap(test -> test.get(Patterns.WHOLE).uses(Reach.ROUTINE).stream())
                        .noneMatch(use -> use.user() instanceof Stmt.Loop)) {
            return false;
        }
        long block = Long.lowestOneBit(mask);
        masking.check()
                .warning(
                        masking.and().expression(),
                        masking.quoted() + " has a gap in its high bits, so `&` does not round down to a multiple of "
                                + block)
                .witness(masking.againstRounding(sample -> block))
                .because("a mask that rounds down is ones followed by zeros, such as `-" + block + "`");
        return true;
    }
}

package dev.bitlint.rules.mask;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.ordering;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.ir.Stmt;

/** Masks that are there to round to a multiple, and do not clear just the low bits. */
final class Roundings {
    /** A mask that rounds down may leave out this many low bits. */
    private static final int WIDEST_BLOCK = 12;

    private Roundings() {}

    /** A constant that keeps all high bits and drops the lowest, but has a gap, and whose result starts or ends a loop. */
    static boolean report(Masking masking) {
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

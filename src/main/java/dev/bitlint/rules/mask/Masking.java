package dev.bitlint.rules.mask;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Sample;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.api.Check;
import dev.bitlint.api.Witnesses;
import dev.bitlint.finding.Witness;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** An {@code &} with one of its operands taken as the mask, and the check that reports on it. */
record Masking(Term and, Term masked, Term mask, Check check) {
    /** No table is taken to be longer. */
    private static final long LONGEST_TABLE = 1 << 24;

    private static final Pattern STEP = plus(any("counter"), 1);

    /** The elements that the result picks. A field or a flag is followed only within the routine, as there are so many. */
    List<Element> picked() {
        long bits = mask.constant().orElse(2);
        boolean isField = Long.bitCount(bits) > 1 && Masks.isLow(bits >>> Long.numberOfTrailingZeros(bits));
        boolean isTested = and.uses(Reach.ROUTINE).stream()
                .anyMatch(use -> use.comparison().isPresent());
        return Element.pickedBy(
                and, isField || isTested || bits < 0 || bits > LONGEST_TABLE ? Reach.ROUTINE : Reach.PROGRAM);
    }

    /** {@code i = (i + 1) & mask} */
    boolean wrapsCounter() {
        return STEP.match(masked)
                .filter(step -> and.targets().stream().anyMatch(step.get("counter")::isAlike))
                .isPresent();
    }

    boolean isReachable() {
        return check.flow().isReachable(and.expression());
    }

    String quoted() {
        return quote(mask.expression());
    }

    /** An input on which it differs from the remainder by a size. */
    Optional<Witness> againstRemainder(ToLongFunction<Sample> size) {
        return Witnesses.of(check.flow(), and.expression(), sample -> remainder(sample, size.applyAsLong(sample)));
    }

    /** An input on which it does not round down to a multiple of a size. */
    Optional<Witness> againstRounding(ToLongFunction<Sample> size) {
        return Witnesses.ofBits(
                check.flow(),
                and.expression(),
                sample -> sample.of(masked) - remainder(sample, size.applyAsLong(sample)));
    }

    private long remainder(Sample sample, long size) {
        sample.require(sample.of(masked) >= 0 && size > 1);
        return sample.of(masked) % size;
    }
}

package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.analysis.storage.Masks;
import dev.bitlint.api.Check;
import java.util.List;

/** A sum that is cut to the size of a table at one access, and not at another. It is seen from the mask. */
record UnmaskedIndexes(Term masking, Check check) {
    private static final Pattern MASKED_SUM = and(add(any(), any()).as("sum"), constant("mask", Masks::isLow));

    void inspect() {
        Match match = MASKED_SUM.match(masking).orElse(null);
        if (match == null) {
            return;
        }
        Term sum = match.get("sum");
        long mask = match.number("mask");
        List<Element> masked = Element.pickedBy(masking, Reach.ROUTINE);
        List<Use> uses = masked.isEmpty() ? List.of() : Mentions.usesOf(sum);
        uses.stream()
                .flatMap(use -> Element.pickedAt(use).stream())
                .filter(bare -> bare.access()
                                .expression()
                                .routine()
                                .equals(masking.expression().routine())
                        && masked.stream().anyMatch(slot -> slot.container().isSame(bare.container())))
                .filter(bare ->
                        bare.hasLength(mask + 1) && bare.index().value().max() > mask && isUnchecked(bare.index()))
                .findFirst()
                .ifPresent(bare -> check.warning(
                                bare.access().expression(),
                                quote(bare.index().expression()) + " is not masked here, but "
                                        + quote(bare.container().expression()) + " has only " + (mask + 1)
                                        + " elements")
                        .because(
                                "it is expected to go past " + mask,
                                masked.get(0).access().expression()));
    }

    private static boolean isUnchecked(Term index) {
        return index.parts().stream()
                .filter(part -> part.constant().isEmpty())
                .allMatch(part -> index.guardsOn(part).isEmpty());
    }
}

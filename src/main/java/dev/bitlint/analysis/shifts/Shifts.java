package dev.bitlint.analysis.shifts;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.subtract;

import dev.bitlint.analysis.eval.Folding;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;

/** Small questions about shifts. */
public final class Shifts {
    private Shifts() {}

    /** What an operator makes of two numbers, if the left one has this type. */
    public static long apply(Operator operator, Type type, long left, long right) {
        return Folding.apply(operator, Value.constant(type.width(), left), Value.constant(type.width(), right))
                .constant();
    }

    /** As in {@code 1L << i} beside {@code i >>> 6}: the distance is a position among many words, and is meant to wrap. */
    public static boolean countsAcrossWords(Term distance) {
        Pattern word = scaledDown(it().or(add(it(), any())).or(subtract(it(), any())), "bits")
                .when(found -> found.number("bits") == 5 || found.number("bits") == 6);
        return distance.parts().stream()
                .filter(part -> part.type().isIntegral() && part.constant().isEmpty())
                .anyMatch(part -> word.among(Mentions.usesOf(part)).findAny().isPresent());
    }
}

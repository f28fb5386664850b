package dev.bitlint.rules.layout;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.multiply;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;
import static dev.bitlint.rules.layout.Fields.bits;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Tag;
import java.util.Optional;

/** Joins of two fields in which the distance repeats a fact of the mask, where it should say something else. */
final class Distances {
    private static final Pattern SETTER = or(
            and(any(), constant("kept")),
            shiftLeft(multiply(constant("mask", mask -> mask > 1), varying("flag")), constant("distance"))
                    .as("field"));

    private static final Pattern TOP = shiftLeft(
                    and(varying("first"), constant("mask", mask -> mask > 0 && mask <= 0xF && Fields.isRun(mask))),
                    constant("distance", bits -> bits > 0 && bits < Byte.SIZE))
            .as("field");
    private static final Pattern READS = or(TOP, varying("second")).or(add(TOP, varying("second")));

    private Distances() {}

    /** Whether it has reported the word. */
    static boolean check(Term word, Check check) {
        return checkPlacedTwice(word, check) || checkNextByte(word, check);
    }

    /** {@code word & ~MASK | (MASK * flag) << SHIFT}. */
    private static boolean checkPlacedTwice(Term word, Check check) {
        Optional<Match> setter = SETTER.when(found -> found.number("kept") == ~found.number("mask")
                        && found.number("distance") > 0
                        && found.number("distance") == Long.numberOfTrailingZeros(found.number("mask")))
                .match(word);
        setter.ifPresent(found -> check.warning(
                word.expression(),
                quote(found.get("field").expression())
                        + " shifts a mask that is in place already, so it misses the bits that are cleared for it"));
        return setter.isPresent();
    }

    /** {@code ((in.readUnsignedByte() & 0xF) << 4) + in.readUnsignedByte()}. */
    private static boolean checkNextByte(Term word, Check check) {
        Optional<Match> reads = READS.when(found -> isUnsignedByte(found.get("second"))
                        && Joins.isByteBeside(found.get("first"), found.get("second"))
                        && !found.get("first").isSame(found.get("second"))
                        && (found.number("mask") & 1) != 0
                        && found.number("mask") << found.number("distance") <= 0xFF)
                .match(word);
        reads.ifPresent(found -> check.warning(
                        word.expression(),
                        quote(found.get("field").expression()) + " and "
                                + quote(found.get("second").expression()) + " both fill "
                                + bits(found.number("mask") << found.number("distance")))
                .because("a whole byte follows, so the bits above it start at 8"));
        return reads.isPresent();
    }

    private static boolean isUnsignedByte(Term read) {
        return read.as(Expr.Call.class).isPresent()
                && read.contract().has(Tag.DATA)
                && read.value().possibleOnes() == 0xFF;
    }
}

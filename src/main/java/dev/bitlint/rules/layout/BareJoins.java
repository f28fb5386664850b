package dev.bitlint.rules.layout;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Role;
import java.util.stream.Stream;

/** Joins of whole variables, whose sizes no mask states. Only the operators and distances show what was meant. */
final class BareJoins {
    private static final Pattern HALVES = and(
            shiftLeft(varying("high"), constant("distance", bits -> bits == Short.SIZE || bits == Integer.SIZE))
                    .as("moved"),
            varying("low"));

    private static final Pattern FIRST = shiftLeft(varying("first"), any("distance"));
    private static final Pattern SECOND = shiftLeft(varying("second"), any("distance"));
    private static final Pattern LAST = varying("last");
    private static final Pattern TRIPLE = or(or(FIRST, SECOND), LAST).or(or(or(FIRST, LAST), SECOND));

    private BareJoins() {}

    /** {@code (long) high << 32 & low}. */
    static void checkAnd(Term word, Check check) {
        HALVES.match(word)
                .filter(found -> isHalf(found.get("high"), found.number("distance"))
                        && word.type().width() == 2 * found.number("distance")
                        && found.get("low").unwidened().type().bits() <= Integer.SIZE
                        && !isMask(found.get("low"))
                        && word.uses(Reach.ROUTINE).stream()
                                .noneMatch(use -> use.comparison().isPresent()))
                .ifPresent(found -> check.warning(
                                word.expression(),
                                quote(found.get("moved").expression()) + " makes room for "
                                        + quote(found.get("low").expression())
                                        + ", but `&` clears that room where `|` would fill it")
                        .because("the low " + found.number("distance") + " bits of the result are always 0"));
    }

    private static boolean isHalf(Term value, long bits) {
        return value.unwidened().type().bits() <= bits
                || (Provenance.byTypes().layout(value).possibleOnes() >>> bits) == 0;
    }

    private static boolean isMask(Term value) {
        return value.isNamedAs(Role.MASK, Reach.ROUTINE)
                || value.isNamedAs(Role.BITMAP, Reach.ROUTINE)
                || value.sources(Reach.PROGRAM).stream()
                        .anyMatch(source -> source.constant().orElse(0) >>> Short.SIZE != 0
                                || source.as(Expr.Unary.class).isPresent()
                                || source.parts().stream()
                                        .anyMatch(
                                                part -> part.is(Operator.SHIFT_LEFT) || part.is(Operator.SHIFT_RIGHT)));
    }

    /** {@code y << bits | z | x << bits}. */
    static void checkDistances(Term word, Check check) {
        TRIPLE.match(word)
                .filter(found -> Stream.of("first", "second", "last")
                                .map(found::get)
                                .allMatch(part ->
                                        part.variable().isPresent() && !part.isNamedAs(Role.BITMAP, Reach.ROUTINE))
                        && !found.get("first").isSame(found.get("second"))
                        && !found.get("distance").isConstant(0)
                        && !Joins.goesOn(word)
                        && (found.get("first").value().possibleOnes()
                                        & found.get("second").value().possibleOnes())
                                != 0)
                .ifPresent(found -> check.warning(
                        word.expression(),
                        quote(found.get("first").expression()) + " and "
                                + quote(found.get("second").expression())
                                + " are both shifted by "
                                + quote(found.get("distance").expression())
                                + ", so one lands on the other"));
    }
}

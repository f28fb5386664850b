package dev.bitlint.rules.width;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.arithmetic;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.powerOfTwo;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.analysis.pattern.Patterns.same;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.scaledUp;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.uncast;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Guard;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Witness;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.knowledge.Tag;
import java.util.List;
import java.util.Optional;

/** A count of leading zeros that is taken from the other type's width, and a lone bit that is taken for its position. */
record BitScans(Term scan, Expr.Call code, Check check) {
    private static final Pattern FLOORED = arithmetic("max", it(), any()).or(arithmetic("max", any(), it()));
    private static final Pattern HALVED = scaledDown(it(), "bits").or(scaledUp(it(), "bits"));

    void inspect() {
        int width = code.argument(0).type().width();
        if (code.name().equals("numberOfLeadingZeros")) {
            int other = Integer.SIZE + Long.SIZE - width;
            subtract(constant("width", bits -> bits == other || bits == other - 1), it())
                    .around(scan, Reach.ROUTINE)
                    .filter(match -> !isMeant(match.get(Patterns.WHOLE), width))
                    .forEach(match -> reportWidth(match, width, width - other));
            checkLengthOfSize(width);
            checkDifference();
        } else {
            positionUse(width).ifPresent(use -> reportPosition(use, width));
        }
    }

    /** It asks by how much a long outgrows an int, or places a bit of the upper one of two ints, as {@code 2 * SIZE} says. */
    private boolean isMeant(Term difference, int width) {
        if (width == Long.SIZE) {
            return difference.value().isNonNegative()
                    || !scan.left().guards().stream()
                            .allMatch(guard -> guard.relation()
                                    .filter(test -> test.right().isConstant(0)
                                            || test.left().isConstant(0))
                                    .isPresent())
                    || FLOORED.isAround(difference)
                    || difference.uses(Reach.ROUTINE).stream()
                            .anyMatch(use -> use.comparison().isPresent());
        }
        Pattern lowerHalf =
                subtract(constant("width", bits -> bits <= Integer.SIZE), arithmetic("numberOfLeadingZeros", any()));
        return difference.left().is(Operator.MULTIPLY)
                || uncast(shiftRight(any(), constant(Integer.SIZE))).matches(scan.left())
                || lowerHalf.firstOf(scan.neighbours()).isPresent();
    }

    private void reportWidth(Match match, int width, int shortfall) {
        Term difference = match.get(Patterns.WHOLE);
        Expr place = difference.expression().routine().equals(code.routine()) ? difference.expression() : code;
        Optional<Witness> witness = Witnesses.of(check.flow(), difference.expression(), sample -> {
            sample.require(sample.of(scan) < width);
            return sample.of(difference) + shortfall;
        });
        Draft draft = check.warning(
                        place,
                        quote(code) + " counts in " + width + " bits, but is taken from " + match.number("width"))
                .witness(witness.filter(any -> !place.is(code)));
        WidthMismatch.repair(draft, place, match.get("width"), match.number("width") + shortfall);
    }

    /** {@code x >>> (64 - nlz(size))} beside {@code x & (size - 1)}: the length of a power of two is its exponent plus one. */
    private void checkLengthOfSize(int width) {
        Term size = scan.left();
        Pattern mask = fromSource(Reach.PROGRAM, uncast(plus(any().where(size::isAlike), -1)));
        subtract(constant(width), it())
                .around(scan, Reach.ROUTINE)
                .map(match -> match.get(Patterns.WHOLE))
                .filter(length -> length.expression()
                        .routine()
                        .unit()
                        .equals(code.routine().unit()))
                .forEach(length -> shiftRight(any(), it())
                        .around(length, Reach.PROGRAM)
                        .map(match -> match.get(Patterns.WHOLE))
                        .flatMap(shift -> and(same(shift.left()), mask).firstOf(shift.neighbours()).stream())
                        .findFirst()
                        .ifPresent(rest -> check.warning(
                                        length.expression(),
                                        quote(length.expression()) + " is one more than the exponent of "
                                                + quote(size.expression()) + ", so a shift by it skips a bit")
                                .because("the same number is split at that size", rest.expression())));
    }

    /** The equal bytes at the start of two words, counted on their difference and added to the place that they were read at. */
    private void checkDifference() {
        Pattern word = any().where(read ->
                read.contract().has(Tag.DATA) && !read.operands().isEmpty());
        if (!subtract(word, word).matches(scan.left())) {
            return;
        }
        Term difference = scan.left().unwidened();
        Pattern place = any().where(at -> at.constant().isEmpty()
                && difference.operands().stream()
                        .allMatch(read -> read.parts().stream().anyMatch(at::isAlike)));
        if (add(scaledDown(it(), "bits"), place)
                .when(match -> match.number("bits") == 3)
                .isAround(scan)) {
            check.warning(
                    difference.seenFrom(code.routine()).orElse(code),
                    "a borrow in " + quote(difference.expression())
                            + " changes the bytes that are equal, so its leading zeros do not count them; `^` would");
        }
    }

    /** A shift by it, or its split into a row and a column. */
    private Optional<Term> positionUse(int width) {
        List<Use> uses = scan.uses(Reach.ROUTINE);
        Optional<Match> use = shiftLeft(any(), it())
                .or(shiftRight(any(), it()))
                .or(remainder(it(), powerOfTwo("bits"))
                        .when(column -> scaledDown(it(), "bits")
                                .among(uses)
                                .anyMatch(row -> row.number("bits") == column.number("bits"))))
                .among(uses)
                .findFirst();
        // Distances that are halved or doubled from round to round are meant to be powers of two.
        return use.map(match -> match.get(Patterns.WHOLE))
                .filter(user -> HALVED.among(uses)
                                .noneMatch(step -> step.get(Patterns.IT)
                                        .sources(Reach.ROUTINE)
                                        .contains(step.get(Patterns.WHOLE)))
                        && scan.value().max() >= 2L * width
                        && scan.left().guards().stream().noneMatch(guard -> guard.kind() == Guard.Kind.CHECK));
    }

    private void reportPosition(Term use, int width) {
        boolean isHighest = code.name().equals("highestOneBit");
        String position = isHighest
                ? (width - 1) + " - " + Code.owner(width) + "numberOfLeadingZeros"
                : Code.owner(width) + "numberOfTrailingZeros";
        check.warning(code, quote(code) + " gives the value of a bit, but is used as its position")
                .because("it serves as a position", use.expression())
                .because("the position is `" + position + "(...)`")
                .witness(Witnesses.of(check.flow(), code, sample -> {
                    sample.require(sample.of(code) > 2);
                    return Long.numberOfTrailingZeros(sample.of(code));
                }));
    }
}

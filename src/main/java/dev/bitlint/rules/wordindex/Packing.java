package dev.bitlint.rules.wordindex;

import static dev.bitlint.analysis.pattern.Patterns.add;
import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.negation;
import static dev.bitlint.analysis.pattern.Patterns.plus;
import static dev.bitlint.analysis.pattern.Patterns.remainder;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.scaledUp;
import static dev.bitlint.analysis.pattern.Patterns.shiftLeft;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;
import static dev.bitlint.analysis.pattern.Patterns.subtract;
import static dev.bitlint.analysis.pattern.Patterns.uncast;

import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.storage.Element;
import dev.bitlint.ir.Expr;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One position that picks both an element, through a quotient, and a bit or a field within it, through a shift.
 *
 * @param perWord how many positions the quotient puts in each element
 * @param reduced the position as cut down with {@code &} or {@code %}, or bare where the shift's own width cuts it
 * @param places how many places the shift tells apart
 */
record Packing(
        Element element,
        Term quotient,
        long perWord,
        Term shift,
        Term reduced,
        Term position,
        long places,
        int fieldBits) {
    /** Larger quotients pick a block or a bucket, not a word. */
    private static final int MOST_INDEX_BITS = 7;

    private static final int DEEPEST_MASK = 3;

    private static final Pattern QUOTIENT = scaledDown(any("position"), "bits")
            .when(match -> match.number("bits") > 0 && match.number("bits") <= MOST_INDEX_BITS)
            .as("quotient");
    private static final Pattern INDEX = uncast(QUOTIENT.or(add(uncast(QUOTIENT), any())));

    /** An element, also with its sign bits masked off. */
    private static final Pattern WORD = and(any("word"), constant("all"))
            .when(match -> match.number("all")
                    == Value.allBits(
                            Math.max(1, match.get("word").uncast().type().bits())))
            .or(any("word"));

    private static final Pattern REDUCED = uncast(and(any("position"), constant("mask"))
            .or(remainder(any("position"), constant("modulus")))
            .or(any("position"))
            .as("reduced"));
    private static final Pattern SCALED = scaledUp(REDUCED, "fieldLog").or(REDUCED);
    private static final Pattern DISTANCE =
            uncast(subtract(constant("top"), uncast(SCALED)).or(SCALED));
    private static final Pattern DERIVED_MASK =
            complement(any("inner")).or(negation(any("inner"))).or(plus(any("inner"), -1));

    /** The packings that an operation reads or writes: it shifts an element down, combines it with a mask, or stores a mask in it. */
    static List<Packing> in(Term operation) {
        Expr expression = operation.expression();
        if (expression instanceof Expr.Assign store) {
            return store.target() instanceof Expr.ArrayAccess
                    ? of(operation.part(store.target()), () -> shiftsIn(operation.part(store.value()), 0))
                    : List.of();
        }
        // The place within a word varies, and so does a mask that is made from it.
        if (!(expression instanceof Expr.Binary binary)
                || operation.right().constant().isPresent()
                || operation.left().constant().isPresent()) {
            return List.of();
        }
        if (shiftRight(any(), any()).matches(operation)) {
            return of(operation.left(), () -> Stream.of(operation));
        }
        return !binary.operator().isBitwise()
                ? List.of()
                : Stream.concat(
                                of(operation.left(), () -> shiftsIn(operation.right(), 0)).stream(),
                                of(operation.right(), () -> shiftsIn(operation.left(), 0)).stream())
                        .toList();
    }

    /** The quotient that picks an element, with its {@code position} and {@code bits}. */
    static Optional<Match> quotientOf(Element element) {
        return INDEX.match(element.index());
    }

    private static List<Packing> of(Term word, Supplier<Stream<Term>> shifts) {
        return WORD.match(word).orElseThrow().get("word").uncast().sources(Reach.ROUTINE).stream()
                .flatMap(source -> Element.readBy(source).stream())
                .filter(element -> element.access().type().isIntegral())
                .flatMap(element -> quotientOf(element).stream()
                        .flatMap(index -> shifts.get().flatMap(shift -> of(element, index, shift).stream())))
                .toList();
    }

    /** A shifted bit, also where it is complemented, negated, made into all the bits below it, or set on a condition. */
    private static Stream<Term> shiftsIn(Term mask, int depth) {
        return depth > DEEPEST_MASK
                ? Stream.empty()
                : mask.uncast().sources(Reach.ROUTINE).stream()
                        .map(Term::uncast)
                        .flatMap(source -> {
                            if (shiftLeft(any(), any())
                                    .or(shiftRight(constant("bit"), any()))
                                    .matches(source)) {
                                return Stream.of(source);
                            }
                            return DERIVED_MASK.match(source).stream()
                                    .flatMap(derived -> shiftsIn(derived.get("inner"), depth + 1));
                        });
    }

    private static Optional<Packing> of(Element element, Match index, Term shift) {
        Term position = index.get("position").uncast();
        return DISTANCE.when(place -> place.get("position").uncast().isSame(position))
                .match(shift.right())
                .filter(place -> position.constant().isEmpty())
                .map(place -> {
                    int fieldBits = place.find("fieldLog").isPresent()
                            ? 1 << Math.min(place.number("fieldLog"), MOST_INDEX_BITS)
                            : 1;
                    long places = place.find("mask").isPresent()
                            ? Long.highestOneBit(place.number("mask")) << 1
                            : place.find("modulus").isPresent()
                                    ? place.number("modulus")
                                    : shift.type().width() / fieldBits;
                    return new Packing(
                            element,
                            index.get("quotient").uncast(),
                            1L << index.number("bits"),
                            shift,
                            place.get("reduced"),
                            place.get("position"),
                            places,
                            fieldBits);
                })
                .filter(packing -> Long.bitCount(packing.places) == 1 && packing.room() > 0);
    }

    int elementBits() {
        return element.access().type().bits();
    }

    /** How many positions an element has room for. */
    long room() {
        return elementBits() / fieldBits;
    }

    /** Whether the position is cut down by an operation of its own. */
    boolean isExplicit() {
        return !reduced.equals(position);
    }
}

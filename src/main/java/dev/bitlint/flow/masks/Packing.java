package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One position that picks both an element of an array and a place within that element.
 *
 * @param elementBits the element's size
 */
public record Packing(Expr element, int elementBits, Word word, Place place) {
    /** Larger quotients pick a block or a bucket, not a word. */
    private static final int MOST_PER_WORD = 128;

    /** The {@code position / perWord}, which {@code shown} is or calls a helper for. */
    public record Word(Expr shown, Expr position, long perWord) {}

    /** The packings that read or write through an element. */
    public static List<Packing> at(Flow flow, Storage storage) {
        Expr element = storage.access();
        if (storage.elementBits() == 0) {
            return List.of();
        }
        List<Place> places = flow.copies(element, Reach.ROUTINE).stream()
                .flatMap(copy -> Place.within(flow, copy))
                .toList();
        List<Word> words =
                places.isEmpty() ? List.of() : wordsOf(flow, storage.index()).toList();
        return words.stream()
                .flatMap(word -> places.stream()
                        .filter(place -> isOnePosition(flow, word.position(), place.position()))
                        .map(place -> new Packing(element, storage.elementBits(), word, place)))
                .toList();
    }

    private static Stream<Word> wordsOf(Flow flow, Expr index) {
        Expr defined = flow.uncastDefinition(index);
        if (defined instanceof Expr.Binary sum && sum.is(Operator.ADD)) {
            return sum.children().stream().flatMap(term -> wordOf(flow, flow.uncastDefinition(term)).stream());
        }
        return wordOf(flow, defined).stream();
    }

    private static Optional<Word> wordOf(Flow flow, Expr shown) {
        return Quotient.of(flow, OneLiners.resultOf(shown))
                .filter(quotient -> quotient.divisor() <= MOST_PER_WORD && Long.bitCount(quotient.divisor()) == 1)
                .map(quotient -> new Word(
                        shown, OneLiners.asSeenBy(shown, quotient.dividend().uncast()), quotient.divisor()));
    }

    /** A variable that is assigned between the two uses holds two positions. */
    private static boolean isOnePosition(Flow flow, Expr first, Expr second) {
        return flow.same(flow.uncastDefinition(first), flow.uncastDefinition(second));
    }

    /** How many positions an element has room for. */
    public long room() {
        return elementBits / place.fieldBits();
    }

    public boolean agrees() {
        return word.perWord() == place.count() && place.count() <= room();
    }

    /** The fault is an int shift on a long, the quotient is too small to pick a word, or every position in use fits. */
    public boolean isSettled(Flow flow) {

        long perWord = word.perWord();
        boolean isIntShift = perWord == room() && place.count() < perWord;
        if (!place.isExplicit() && (isIntShift || perWord * place.fieldBits() < Byte.SIZE)) {
            return true;
        }
        long fewest = Math.min(room(), Math.min(perWord, place.count()));
        // Where the two splits agree, only the places that are in use have to fit.
        Value used = flow.value(perWord == place.count() ? place.distance() : place.position());
        return used.isNonNegative() && used.max() < fewest * (perWord == place.count() ? place.fieldBits() : 1);
    }
}

package dev.bitlint.rules.intrinsic;

import dev.bitlint.analysis.eval.Datum;
import dev.bitlint.analysis.function.Answer;
import dev.bitlint.analysis.function.Snippet;
import dev.bitlint.api.Witnesses;
import dev.bitlint.api.edit.Code;
import dev.bitlint.api.function.Formula;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The JDK's counts and rearrangements of bits. Samples show which one a snippet may be, and can only disprove it. */
enum BitFunction {
    BIT_COUNT("bitCount", Value::bitCount),
    TRAILING_ZEROS("numberOfTrailingZeros", Value::trailingZeroCount),
    REVERSE_BYTES("reverseBytes", Value::reverseBytes),
    REVERSE("reverse", Value::reverse);

    private static final int RANDOM_SAMPLES = 64;
    private static final int MOST_RANDOM_MISSES = 4;

    /** On fewer, other functions agree with these by chance. */
    private static final int FEWEST_FREE_BITS = 8;

    private final String method;

    @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
    private final UnaryOperator<Value> function;

    BitFunction(String method, UnaryOperator<Value> function) {
        this.method = method;
        this.function = function;
    }

    static Optional<BitFunction> likelyOf(Snippet snippet) {
        // 0x58 has three ones and three trailing zeros, and either reversal moves it out of the lowest byte.
        boolean mayBeOne = (snippet.input().type().bits() == Short.SIZE || snippet.maySearch())
                && snippet.at(0x58) instanceof Answer.Whole whole
                && (whole.value() == 3 || Long.numberOfTrailingZeros(whole.value()) >= Byte.SIZE);
        return Arrays.stream(values())
                .filter(candidate -> mayBeOne && candidate.fitsTypesOf(snippet))
                .filter(candidate -> LongStream.of(0x58, 0x70)
                        .allMatch(input ->
                                snippet.at(input).is(candidate.formula(snippet).at(input))))
                .findFirst();
    }

    private boolean counts() {
        return this == BIT_COUNT || this == TRAILING_ZEROS;
    }

    private boolean fitsTypesOf(Snippet snippet) {
        Type word = snippet.input().type();
        return counts()
                || (snippet.resultType().is(word.kind())
                        && word.bits() >= (this == REVERSE ? Integer.SIZE : Short.SIZE));
    }

    Formula formula(Snippet snippet) {
        Type word = snippet.input().type();
        Formula input = Formula.input(snippet);
        if (counts() || word.bits() >= Integer.SIZE) {
            return input.call(method, counts() ? Type.INT : input.type(), function);
        }
        String owner = word.is(Type.Kind.CHAR) ? "Character." : "Short.";
        return new Formula(
                Code.call(owner + method, input.code()),
                word,
                half -> Witnesses.cut(Short.reverseBytes((short) half), word),
                1);
    }

    /** The samples on which the snippet differs, simplest first. Empty if it does so too often to be this function. */
    Optional<List<Long>> misses(Snippet snippet) {
        Type word = snippet.input().type();
        // A count need only serve the bits that arrive. On so few, any shift would pass for a rearrangement.
        Value inputs = counts() ? snippet.domain().values() : Datum.anyOf(word);
        Formula meant = formula(snippet);
        Function<LongStream, List<Long>> missed =
                samples -> samples.map(sample -> Witnesses.cut((sample & inputs.possibleOnes()) | inputs.ones(), word))
                        .filter(input -> !(input == 0 && this == TRAILING_ZEROS))
                        .filter(input -> !snippet.at(input).is(meant.at(input)))
                        .boxed()
                        .toList();
        List<Long> random = missed.apply(new Random(RANDOM_SAMPLES).longs(RANDOM_SAMPLES));
        boolean looksUp = snippet.has(Expr.ArrayAccess.class::isInstance);
        List<Long> singleBits = missed.apply(IntStream.range(0, snippet.width()).mapToLong(bit -> 1L << bit));
        if (Long.bitCount(inputs.possibleOnes()) < FEWEST_FREE_BITS
                || random.size() > MOST_RANDOM_MISSES
                || !(looksUp || singleBits.isEmpty())) {
            return Optional.empty();
        }
        // Every byte in every place visits each entry of a table.
        int places = looksUp ? snippet.width() / Byte.SIZE : 0;
        LongStream bytes =
                LongStream.range(0, places << Byte.SIZE).map(at -> (at & 0xFF) << ((at >> Byte.SIZE) * Byte.SIZE));
        List<Long> all = new ArrayList<>(missed.apply(LongStream.concat(LongStream.of(0, -1), bytes)));
        all.addAll(random);
        all.removeIf(input -> input == 0 && !snippet.domain().admits(0));
        return Optional.of(all).filter(any -> all.stream().map(snippet::at).allMatch(BitFunction::isWrong));
    }

    private static boolean isWrong(Answer answer) {
        return answer instanceof Answer.Whole || answer instanceof Answer.Crash;
    }

    /** For a snippet with no {@link #misses}. Zero's trailing zeros are left to the caller. */
    boolean isProvenFor(Snippet snippet) {
        Value inputs = snippet.domain().values();
        IntStream bits = IntStream.range(0, snippet.input().type().bits());
        return switch (this) {
            case BIT_COUNT -> CountingLoop.is(snippet);
            case TRAILING_ZEROS ->
                bits.allMatch(lowest -> inputs.withBits((1L << lowest) - 1, 1L << lowest).stream()
                        .allMatch(part -> snippet.on(part).is(lowest)));
            case REVERSE_BYTES, REVERSE -> bits.allMatch(bit -> moves(snippet, 1L << bit));
        };
    }

    /** Whether fixing one bit of the input fixes its place in the result, whatever the other bits are. */
    private boolean moves(Snippet snippet, long bit) {
        Type word = snippet.input().type();
        Value any = Datum.anyOf(word);
        long place = formula(snippet).at(bit) & Value.allBits(word.bits());
        return snippet.on(any.withBits(bit, 0).orElseThrow()) instanceof Answer.Several clear
                && (clear.values().zeros() & place) != 0
                && snippet.on(any.withBits(0, bit).orElseThrow()) instanceof Answer.Several set
                && (set.values().ones() & place) != 0;
    }
}

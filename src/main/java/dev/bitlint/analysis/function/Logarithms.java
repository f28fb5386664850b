package dev.bitlint.analysis.function;

import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.fromSource;
import static dev.bitlint.analysis.pattern.Patterns.scaledDown;
import static dev.bitlint.analysis.pattern.Patterns.shiftRight;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Recognises logarithms, and the powers of two next to a number, by proof on each class of inputs. */
public final class Logarithms {
    private static final int FEWEST_RESULTS = 4;
    private static final int FEWEST_RESULTS_OF_A_LADDER = 7;
    private static final int FEWEST_WHOLE_CLASSES = 3;
    private static final double LEAST_SHARE = 0.45;
    private static final double MOST_SHARE_BY_CHANCE = 0.4;

    /** Special results for inputs of so few bits are a choice, as in a size class or a prefix code. */
    private static final int SMALL_BITS = 4;

    /** A shift by a distance that is itself halved each round: a ladder rolled into a loop. */
    private static final Pattern SEARCH_STEP = shiftRight(any(), fromSource(Reach.ROUTINE, scaledDown(any(), "bits")));

    private final Snippet snippet;
    private final Value inputs;
    private final Probes probes;

    private Logarithms(Snippet snippet, Value inputs, Probes probes) {
        this.snippet = snippet;
        this.inputs = inputs;
        this.probes = probes;
    }

    public static Optional<Verdict> asLogarithm(Snippet snippet) {
        return judge(snippet, 0);
    }

    public static Optional<Verdict> asPowerOfTwo(Snippet snippet) {
        return snippet.resultType().bits() >= Integer.SIZE && !snippet.converts()
                ? judge(snippet, snippet.resultType().width())
                : Optional.empty();
    }

    private static Optional<Verdict> judge(Snippet snippet, int raisedIn) {
        if (!snippet.maySearch() || !Probes.growsLikeALogarithm(snippet, raisedIn) || snippet.delegates()) {
            return Optional.empty();
        }
        Value arriving = snippet.domain().values();
        if (raisedIn > 0 && arriving.isPowerOfTwo()) {
            return Optional.empty();
        }
        // Where too few inputs arrive to show what the code is for, it is tried on more. Those can show no fault.
        boolean areFew = arriving.max() <= 0
                || Logarithm.floor(arriving.max()) - Logarithm.floor(Math.max(1, arriving.min()))
                        < FEWEST_RESULTS_OF_A_LADDER - 1;
        Value inputs = areFew ? arriving.join(Value.range(snippet.width(), 1, Byte.MAX_VALUE + 1)) : arriving;
        return Probes.of(snippet, inputs, raisedIn)
                .filter(probes ->
                        probes.distinctResults() >= (snippet.loops() ? FEWEST_RESULTS : FEWEST_RESULTS_OF_A_LADDER))
                .flatMap(probes -> probes.bestFit().flatMap(new Logarithms(snippet, inputs, probes)::against))
                .filter(verdict -> !areFew || verdict.kind() != Verdict.Kind.WRONG || snippet.converts());
    }

    private Optional<Verdict> against(Logarithm function) {
        Logarithm bounded = probes.bounded(function);
        if (probes.misfits(bounded).stream().allMatch(probe -> probe.answer().hangs())
                && !stopsAtHalfAWord(function)
                && probes.shareFitting(bounded) > LEAST_SHARE
                && !hangsBetweenPowers()) {
            return proven(bounded);
        }
        Probes powers = probes.at(Probes.Place.POWER);
        Optional<Verdict> forPowers = powers.bestFit()
                .filter(fit -> powers.misfits(fit).isEmpty() && powers.distinctResults() >= FEWEST_RESULTS_OF_A_LADDER)
                .filter(fit -> isOnlyForPowers(fit, function))
                .map(fit -> new Verdict(snippet, Verdict.Kind.FOR_POWERS_ONLY, fit, 0));
        if (forPowers.isPresent()) {
            return forPowers;
        }
        // With a running total, this may be just the lower rungs of a sound ladder.
        return snippet.accumulators().isEmpty()
                        && probes.fitting(function).distinctResults() >= FEWEST_RESULTS_OF_A_LADDER
                        && !isMadeForShorts(function)
                        && (lacksASmear(function) || (!probes.straysRegularly(function) && isFaulty(function)))
                ? proven(snippet.converts() ? function.startingAs(bounded) : function)
                        .filter(verdict -> verdict.kind() == Verdict.Kind.WRONG)
                : Optional.empty();
    }

    private boolean hangsBetweenPowers() {
        return probes.all().stream()
                .anyMatch(probe ->
                        probe.input() < 1L << SMALL_BITS && probe.answer().hangs());
    }

    /** A ladder that follows just the lower 16 or 32 bits lacks its first step. Any other bound is a choice. */
    private boolean stopsAtHalfAWord(Logarithm function) {
        Logarithm bounded = probes.bounded(function);
        long halfWord = Value.allBits(snippet.width() / 2);
        return inputs.max() > halfWord + 1
                && bounded.at(halfWord) == function.at(halfWord)
                && bounded.at(halfWord) == bounded.at(inputs.max())
                && !snippet.has(node -> node instanceof Expr.Call call && JdkMethods.isMathMin(call))
                && (!snippet.loops()
                        || snippet.all(Expr.Binary.class).stream()
                                .anyMatch(step ->
                                        SEARCH_STEP.matches(snippet.flow().term(step))));
    }

    /** Two lookups in a table of bytes are the usual way to serve just 16 bits. */
    private boolean isMadeForShorts(Logarithm function) {
        return snippet.width() == Integer.SIZE
                && snippet.has(Expr.ArrayAccess.class::isInstance)
                && !snippet.has(node -> node instanceof Expr.Binary product && product.is(Operator.MULTIPLY))
                && probes.all().stream()
                        .allMatch(probe -> probe.fits(function) == probe.input() <= Character.MAX_VALUE);
    }

    /** Between the powers it hangs, gives marks of failure, or rounds to the nearer one. */
    private boolean isOnlyForPowers(Logarithm ofPowers, Logarithm ofAll) {
        boolean countsTrailingZeros =
                snippet.at(24).is(ofPowers.at(8)) && snippet.at(5).is(ofPowers.at(1));
        boolean roundsToNearest =
                snippet.at(22).is(ofPowers.at(16)) && snippet.at(23).is(ofPowers.at(32));
        return !ofPowers.isRaised()
                && ofPowers.sign() > 0
                && !countsTrailingZeros
                && (snippet.converts()
                        ? roundsToNearest
                        : hangsBetweenPowers() || probes.shareFitting(ofAll) < MOST_SHARE_BY_CHANCE);
    }

    /** Right for the small numbers and for those with no gap in their bits, it fails to fill the wider gaps. */
    private boolean lacksASmear(Logarithm function) {
        List<Probes.Probe> misfits = probes.misfits(function);
        return !snippet.loops()
                && !function.roundsUp()
                && misfits.size() >= FEWEST_RESULTS_OF_A_LADDER
                && misfits.stream()
                        .allMatch(probe -> probe.place() != Probes.Place.TOP && probe.input() >= 1L << SMALL_BITS);
    }

    private boolean isFaulty(Logarithm function) {
        return probes.shareFitting(function) >= LEAST_SHARE
                && (snippet.converts()
                        || ((stopsAtHalfAWord(function)
                                        || !probes.withoutPlateaus()
                                                .misfits(function)
                                                .isEmpty())
                                && counterexample(new Proof(snippet, inputs), function, SMALL_BITS)
                                        .isPresent()));
    }

    private OptionalLong counterexample(Proof proof, Logarithm function, int fromBit) {
        OptionalLong wrong = OptionalLong.empty();
        for (int bit = fromBit; bit < snippet.width() - 1 && wrong.isEmpty(); bit++) {
            long power = 1L << bit;
            wrong = proof.counterexample(power, power, function.at(power));
            if (wrong.isEmpty() && bit > 0) {
                wrong = proof.counterexample(power + 1, power | (power - 1), function.at(power + 1));
            }
        }
        return wrong;
    }

    /** Code is a faulty logarithm only if it is a right one for some whole classes, whichever of their numbers arrive. */
    private boolean ignoresLowerBits(Logarithm function) {
        return IntStream.range(1, snippet.width() - 1)
                        .filter(bit -> Arrays.stream(Probes.Place.values())
                                .allMatch(place -> snippet.at(place.in(bit)).is(function.at(place.in(bit)))))
                        .mapToLong(bit -> function.at(1L << bit))
                        .distinct()
                        .limit(FEWEST_WHOLE_CLASSES)
                        .count()
                == FEWEST_WHOLE_CLASSES;
    }

    private Optional<Verdict> proven(Logarithm function) {
        Proof proof = new Proof(snippet, inputs);
        OptionalLong wrong = counterexample(proof, function, 0);
        if (wrong.isEmpty() && proof.isComplete()) {
            Verdict.Kind kind = proof.refuses() ? Verdict.Kind.RIGHT_OR_REFUSES : Verdict.Kind.RIGHT;
            return Optional.of(new Verdict(snippet, kind, function, 0));
        }
        if (!ignoresLowerBits(function)) {
            return Optional.empty();
        }
        return LongStream.concat(
                        wrong.stream(), probes.misfits(function).stream().mapToLong(Probes.Probe::input))
                .filter(snippet.domain()::admits)
                .mapToObj(input -> new Verdict(snippet, Verdict.Kind.WRONG, function, input))
                .findFirst();
    }
}

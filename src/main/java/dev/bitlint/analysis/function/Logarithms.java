package dev.bitlint.analysis.function;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Recognises logarithms, and the powers of two next to a number, by proof on each class of inputs. */
public final class Logarithms {
    private static final int FEWEST_RESULTS = 4;
    private static final int FEWEST_RESULTS_OF_A_LADDER = 7;
    private static final double LEAST_SHARE = 0.45;
    private static final double LEAST_SHARE_IF_NAMED = 0.2;
    private static final double MOST_SHARE_BY_CHANCE = 0.4;

    /** Special results for inputs of so few bits are a choice, as in a size class or a prefix code. */
    private static final int SMALL_BITS = 4;

    private static final Pattern LOG_NAME =
            Pattern.compile("(?i)(floor|ceil|ceiling|int|i|fast)?_?(log2|logbase2|lg)_?(floor|ceil|int|long|32|64)?");

    private final Snippet snippet;
    private final Value domain;
    private final Probes probes;

    private Logarithms(Snippet snippet, Value domain, Probes probes) {
        this.snippet = snippet;
        this.domain = domain;
        this.probes = probes;
    }

    public static Optional<Verdict> asLogarithm(Snippet snippet) {
        return judge(snippet, 0);
    }

    public static Optional<Verdict> asPowerOfTwo(Snippet snippet) {
        return snippet.resultType().bits() >= Integer.SIZE
                ? judge(snippet, snippet.resultType().width())
                : Optional.empty();
    }

    private static Optional<Verdict> judge(Snippet snippet, int raisedIn) {
        if (!Probes.stepsByOne(snippet, raisedIn) || snippet.delegates()) {
            return Optional.empty();
        }
        Value domain = snippet.domain();
        if (raisedIn > 0 && domain.isPowerOfTwo()) {
            return Optional.empty();
        }
        if (domain.max() > 0
                && Logarithm.floor(domain.max()) - Logarithm.floor(Math.max(1, domain.min()))
                        >= FEWEST_RESULTS_OF_A_LADDER - 1) {
            return judge(snippet, domain, raisedIn);
        }
        // Too few inputs arrive to show what the code is for, and what it does with others is no fault.
        Value wider = domain.join(Value.range(snippet.width(), 1, Byte.MAX_VALUE + 1));
        return judge(snippet, wider, raisedIn)
                .filter(verdict -> verdict instanceof Verdict.Right
                        || (verdict instanceof Verdict.Wrong wrong
                                && snippet.converts()
                                && domain.contains(wrong.input())));
    }

    private static Optional<Verdict> judge(Snippet snippet, Value domain, int raisedIn) {
        return Probes.of(snippet, domain, raisedIn)
                .filter(probes ->
                        probes.distinctResults() >= (snippet.loops() ? FEWEST_RESULTS : FEWEST_RESULTS_OF_A_LADDER))
                .flatMap(probes -> probes.bestFit().flatMap(new Logarithms(snippet, domain, probes)::against));
    }

    private Optional<Verdict> against(Logarithm function) {
        Logarithm bounded = probes.bounded(function);
        boolean fitsBounded = probes.misfits(bounded).stream()
                .allMatch(probe -> probe.answer().hangs());
        if (fitsBounded
                && !stopsAtHalfAWord(function, bounded)
                && probes.shareFitting(bounded) > LEAST_SHARE
                && !hangsBetweenPowers()) {
            return proven(bounded);
        }
        Probes powers = probes.at(Probes.Place.POWER);
        Optional<Logarithm> ofPowers = powers.bestFit()
                .filter(fit -> powers.misfits(fit).isEmpty() && powers.distinctResults() >= FEWEST_RESULTS_OF_A_LADDER);
        if (ofPowers.isPresent() && isOnlyForPowers(ofPowers.get())) {
            return Optional.of(new Verdict.ForPowersOnly(ofPowers.get()));
        }
        boolean faulty = lacksASmear(function)
                || (probes.straysRegularly(function)
                        ? isNamed() && ofPowers.isEmpty() && probes.shareFitting(function) >= LEAST_SHARE_IF_NAMED
                        : isFaulty(function));
        // With a running total, this may be just the lower rungs of a sound ladder.
        return faulty
                        && snippet.accumulators().isEmpty()
                        && probes.fitting(function).distinctResults() >= FEWEST_RESULTS_OF_A_LADDER
                        && !isMadeForShorts(function)
                ? proven(function).filter(Verdict.Wrong.class::isInstance)
                : Optional.empty();
    }

    private boolean hangsBetweenPowers() {
        return probes.all().stream()
                .anyMatch(probe ->
                        probe.input() < 1L << SMALL_BITS && probe.answer().hangs());
    }

    /** A ladder that follows just the lower 16 or 32 bits lacks its first step. Any other bound is a choice. */
    private boolean stopsAtHalfAWord(Logarithm function, Logarithm bounded) {
        long halfWord = (1L << (snippet.width() / 2)) - 1;
        return (!snippet.loops() || snippet.has(Logarithms::isRungOfASearch))
                && !snippet.has(
                        node -> node instanceof Expr.Call call && call.name().matches("min|max"))
                && domain.max() > halfWord + 1
                && bounded.at(halfWord) == function.at(halfWord)
                && bounded.at(halfWord) == bounded.at(domain.max());
    }

    /** A shift by a distance that is itself halved each round: a ladder rolled into a loop. */
    private static boolean isRungOfASearch(Node node) {
        return node instanceof Expr.Binary shift
                && shift.operator().isRightShift()
                && shift.right() instanceof Expr.LocalAccess distance
                && distance.local().assignments().stream()
                        .anyMatch(assign -> assign.value() instanceof Expr.Binary step
                                && (step.operator().isRightShift() || step.is(Operator.DIVIDE)));
    }

    /** Two lookups in a table of bytes, or an input named so, are the usual way to serve just 16 bits. */
    private boolean isMadeForShorts(Logarithm function) {
        boolean looksUp = snippet.has(Expr.ArrayAccess.class::isInstance)
                && !snippet.has(node -> node instanceof Expr.Binary product && product.is(Operator.MULTIPLY));
        return snippet.width() == Integer.SIZE
                && (looksUp || snippet.input().text().contains("16"))
                && !isNamed()
                && probes.misfits(function).stream().allMatch(probe -> probe.input() > Character.MAX_VALUE)
                && probes.fitting(function).all().stream().allMatch(probe -> probe.input() <= Character.MAX_VALUE);
    }

    private boolean isOnlyForPowers(Logarithm function) {
        boolean countsTrailingZeros =
                snippet.at(24).is(function.at(8)) && snippet.at(5).is(function.at(1));
        return !function.isRaised()
                && function.sign() > 0
                && !countsTrailingZeros
                && !snippet.converts()
                && (hangsBetweenPowers()
                        || probes.bestFit()
                                .filter(best -> probes.shareFitting(best) < MOST_SHARE_BY_CHANCE)
                                .isPresent());
    }

    /** Right for the small numbers and for those with no gap in their bits, it fails to fill the wider gaps. */
    private boolean lacksASmear(Logarithm function) {
        return !snippet.loops()
                && !function.roundsUp()
                && probes.at(Probes.Place.TOP).misfits(function).isEmpty()
                && probes.misfits(function).stream().allMatch(probe -> probe.input() >= 1L << SMALL_BITS)
                && probes.misfits(function).size() >= FEWEST_RESULTS_OF_A_LADDER;
    }

    private boolean isFaulty(Logarithm function) {
        boolean isMoreThanACap = snippet.converts()
                || stopsAtHalfAWord(function, probes.bounded(function))
                || !probes.withoutPlateaus().misfits(function).isEmpty();
        return isMoreThanACap
                && probes.shareFitting(function) >= (isNamed() ? LEAST_SHARE_IF_NAMED : LEAST_SHARE)
                && (isNamed()
                        || snippet.converts()
                        || counterexample(new Proof(snippet), function, SMALL_BITS)
                                .isPresent());
    }

    /** Whether it is all that a method named as a logarithm returns. */
    private boolean isNamed() {
        return snippet.isReturned()
                && LOG_NAME.matcher(snippet.first().routine().name()).matches();
    }

    private OptionalLong counterexample(Proof proof, Logarithm function, int fromBit) {
        OptionalLong wrong = OptionalLong.empty();
        for (int bit = fromBit; bit < snippet.width() - 1 && wrong.isEmpty(); bit++) {
            long power = 1L << bit;
            wrong = proof.part(domain, power, power, function.at(power));
            if (wrong.isEmpty() && bit > 0) {
                wrong = proof.part(domain, power + 1, power | (power - 1), function.at(power + 1));
            }
        }
        return wrong;
    }

    private Optional<Verdict> proven(Logarithm function) {
        Proof proof = new Proof(snippet);
        OptionalLong wrong = counterexample(proof, function, 0);
        if (wrong.isPresent()) {
            return Optional.of(new Verdict.Wrong(function, wrong.getAsLong()));
        } else if (proof.isComplete()) {
            return Optional.of(new Verdict.Right(function, proof.refuses()));
        }
        return probes.misfits(function).stream().findFirst().map(probe -> new Verdict.Wrong(function, probe.input()));
    }

    /** Whether the snippet is proven to give the same as at {@code to} for all inputs from {@code from}, which has its sign. */
    public static boolean isConstantOn(Snippet snippet, long from, long to) {
        Proof proof = new Proof(snippet);
        return snippet.at(to) instanceof Answer.Whole whole
                && proof.part(snippet.domain(), from, to, whole.value()).isEmpty()
                && proof.isComplete()
                && !proof.refuses();
    }
}

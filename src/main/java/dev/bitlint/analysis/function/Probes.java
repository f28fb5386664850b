package dev.bitlint.analysis.function;

import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** A snippet's answers at the telling inputs of each class of numbers with the same highest bit. */
final class Probes {
    private static final int[] LOOKS = {0, 4, 8, 12, 20};
    private static final int LARGEST_EXPONENT = 200;
    private static final int FIRST_CLASS_WITH_ALL_PLACES = 3;

    enum Place {
        POWER,
        JUST_ABOVE,
        MIDDLE,
        TOP;

        long in(int highestBit) {
            long power = 1L << highestBit;
            return power
                    | switch (this) {
                        case POWER -> 0;
                        case JUST_ABOVE -> 1;
                        case MIDDLE -> power >> 1;
                        case TOP -> power - 1;
                    };
        }
    }

    record Probe(Place place, long input, Answer answer) {
        boolean fits(Logarithm function) {
            return answer.is(function.at(input));
        }
    }

    private final List<Probe> probes;
    private final int raisedIn;

    private Probes(List<Probe> probes, int raisedIn) {
        this.probes = probes;
        this.raisedIn = raisedIn;
    }

    /** A few runs that turn away nearly all other code: the result, or its exponent, keeps pace with the highest bit. */
    static boolean growsLikeALogarithm(Snippet snippet, int raisedIn) {
        boolean keepsPace = false;
        OptionalLong previous = OptionalLong.empty();
        for (int look = 0; look < LOOKS.length && !keepsPace; look++) {
            Answer answer = snippet.at(1L << LOOKS[look]);
            OptionalLong exponent = exponentOf(answer, raisedIn);
            if (!answer.isDefinite() || answer.hangs() || (exponent.isEmpty() && answer instanceof Answer.Whole)) {
                return false;
            } else if (exponent.isPresent() && previous.isPresent()) {
                long lag = LOOKS[look] - LOOKS[look - 1] - Math.abs(exponent.getAsLong() - previous.getAsLong());
                // A plain shift keeps pace for a while too, but then runs away, or gives no power of two.
                keepsPace = Math.abs(lag) <= 1
                        && exponentOf(snippet.at((raisedIn == 0 ? 2L : 3L) << LOOKS[look]), raisedIn).stream()
                                .anyMatch(next -> Math.abs(next - exponent.getAsLong()) <= 2);
            }
            previous = exponent;
        }
        return keepsPace;
    }

    private static OptionalLong exponentOf(Answer answer, int raisedIn) {
        if (!(answer instanceof Answer.Whole whole)) {
            return OptionalLong.empty();
        } else if (raisedIn == 0) {
            return whole.value() >= -LARGEST_EXPONENT && whole.value() <= LARGEST_EXPONENT
                    ? OptionalLong.of(whole.value())
                    : OptionalLong.empty();
        }
        long bits = whole.value() & Value.allBits(raisedIn);
        return Long.bitCount(bits) == 1 ? OptionalLong.of(Long.numberOfTrailingZeros(bits)) : OptionalLong.empty();
    }

    /** Leaves out what the snippet or a guard refuses. Empty if some answer cannot be told. */
    static Optional<Probes> of(Snippet snippet, Value domain, int raisedIn) {
        List<Probe> probes = new ArrayList<>();
        Set<Place> hanging = EnumSet.noneOf(Place.class);
        for (int bit = 0; bit < snippet.width() - 1; bit++) {
            long previous = 0;
            for (Place place : Place.values()) {
                long input = place.in(bit);
                // Showing that code never ends is slow, and once is enough.
                if (input > previous && domain.contains(input) && !hanging.contains(place)) {
                    Answer answer = snippet.at(input);
                    if (!answer.isDefinite()) {
                        return Optional.empty();
                    } else if (answer.hangs()) {
                        hanging.add(place);
                    }
                    if (answer != Answer.Other.REFUSED && !isBarred(snippet, input)) {
                        probes.add(new Probe(place, input, answer));
                    }
                }
                previous = Math.max(previous, input);
            }
        }
        return Optional.of(new Probes(probes, raisedIn));
    }

    private static boolean isBarred(Snippet snippet, long input) {
        return snippet.domain().values().contains(input) && !snippet.domain().admits(input);
    }

    Probes at(Place place) {
        return new Probes(
                probes.stream().filter(probe -> probe.place() == place).toList(), raisedIn);
    }

    /** Without the runs of one result at either end, which are minimums, caps or marks for "too large". */
    Probes withoutPlateaus() {
        Answer lowest = probes.get(0).answer();
        Answer highest = probes.get(probes.size() - 1).answer();
        int to = probes.size();
        while (to > 0
                && highest instanceof Answer.Whole
                && probes.get(to - 1).answer().equals(highest)) {
            to--;
        }
        // Within the last class, a result that marks nothing comes of an overflow.
        boolean isOverflow = to > 0
                && probes.size() - to <= Place.values().length
                && exponentOf(highest, raisedIn).orElse(-1) >= 0
                && (raisedIn == 0 || to == probes.size() - 1);
        to = isOverflow ? probes.size() : to;
        return new Probes(
                probes.subList(0, to).stream()
                        .dropWhile(probe -> probe.answer().equals(lowest))
                        .toList(),
                raisedIn);
    }

    List<Probe> all() {
        return probes;
    }

    Probes fitting(Logarithm function) {
        return new Probes(probes.stream().filter(probe -> probe.fits(function)).toList(), raisedIn);
    }

    List<Probe> misfits(Logarithm function) {
        return probes.stream().filter(probe -> !probe.fits(function)).toList();
    }

    double shareFitting(Logarithm function) {
        return 1 - (double) misfits(function).size() / probes.size();
    }

    long distinctResults() {
        return probes.stream()
                .map(Probe::answer)
                .filter(Answer.Whole.class::isInstance)
                .distinct()
                .count();
    }

    /** The function without bounds that fits the most probes. */
    Optional<Logarithm> bestFit() {
        Map<Logarithm, Integer> votes = new LinkedHashMap<>();
        for (Probe probe : probes) {
            exponentOf(probe.answer(), raisedIn).ifPresent(exponent -> {
                for (int sign : raisedIn == 0 ? new int[] {1, -1} : new int[] {1}) {
                    for (boolean up : new boolean[] {false, true}) {
                        long offset =
                                exponent - Logarithm.unbounded(up, sign, 0, 0).exponentAt(probe.input());
                        votes.merge(Logarithm.unbounded(up, sign, offset, raisedIn), 1, Integer::sum);
                    }
                }
            });
        }
        return votes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    /** The function, cut off where the results stop following it. */
    Logarithm bounded(Logarithm function) {
        LongSummaryStatistics seen = probes.stream()
                .flatMapToLong(probe -> exponentOf(probe.answer(), raisedIn).stream())
                .summaryStatistics();
        LongSummaryStatistics meant = probes.stream()
                .filter(probe -> probe.answer() instanceof Answer.Whole)
                .mapToLong(probe -> function.exponentAt(probe.input()))
                .summaryStatistics();
        return function.between(
                seen.getMin() > meant.getMin() ? seen.getMin() : function.least(),
                seen.getMax() < meant.getMax() ? seen.getMax() : function.most());
    }

    /** Whether it strays in the same place of nearly every class, as {@code log2(x + 1)} does on purpose. */
    boolean straysRegularly(Logarithm function) {
        return Arrays.stream(Place.values())
                .map(place -> at(place).probes.stream()
                        .filter(probe -> Logarithm.floor(probe.input()) >= FIRST_CLASS_WITH_ALL_PLACES)
                        .toList())
                .anyMatch(row -> row.size() > 2
                        && row.stream().filter(probe -> probe.fits(function)).count() * 7 <= row.size());
    }
}

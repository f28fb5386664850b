package dev.bitlint.analysis.memory;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Atom;
import dev.bitlint.analysis.loops.Bound;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Progression;
import dev.bitlint.analysis.storage.Sizes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The accesses of one loop that go through one stretch of memory together, lowest first: all reads or all writes. */
public record Lane(Sweep sweep, List<Walk> walks) {
    /** The lanes that have a word in them. */
    public static List<Lane> of(Sweep sweep) {
        List<Lane> lanes = new ArrayList<>();
        List<Walk> sorted = sweep.walks().stream()
                .filter(walk -> walk.stride() != 0 && sweep.loop().runsEachRound(walk.site()))
                .sorted(Comparator.comparingLong(walk -> walk.start().constant()))
                .toList();
        for (Walk walk : sorted) {
            lanes.stream()
                    .filter(lane -> lane.takes(walk))
                    .findFirst()
                    .ifPresentOrElse(
                            lane -> lane.walks.add(walk),
                            () -> lanes.add(new Lane(sweep, new ArrayList<>(List.of(walk)))));
        }
        lanes.removeIf(lane -> !isWordSize(lane.width()));
        return lanes;
    }

    public static boolean isWordSize(long bytes) {
        return bytes == Short.BYTES || bytes == Integer.BYTES || bytes == Long.BYTES;
    }

    private boolean takes(Walk walk) {
        Linear distance = distanceTo(walk);
        return walk.storage().equals(first().storage())
                && walk.writes() == writes()
                && walk.stride() == first().stride()
                && distance.isConstant()
                && distance.constant() <= Math.max(stride() - 1, span());
    }

    public Walk first() {
        return walks.get(0);
    }

    public boolean writes() {
        return first().writes();
    }

    /** Without its sign. */
    public long stride() {
        return Math.abs(first().stride());
    }

    /** How many accesses the loop itself spells out. */
    public long count() {
        return walks.stream().map(walk -> walk.site().site()).distinct().count();
    }

    /** Of its widest word. The bytes that one call of a helper takes are one word. */
    public long width() {
        return walks.stream()
                .mapToLong(walk ->
                        coveredBy(walks.stream().filter(other -> other.site().is(walk.site()))))
                .max()
                .orElseThrow();
    }

    /** From its first byte in a round to its last. */
    public long span() {
        return walks.stream()
                .mapToLong(walk -> distanceTo(walk).constant() + walk.width())
                .max()
                .orElseThrow();
    }

    /** How many different bytes a round touches. */
    public long covered() {
        return coveredBy(walks.stream());
    }

    private static long coveredBy(Stream<Walk> walks) {
        return walks.flatMap(walk -> IntStream.range(0, walk.width())
                        .mapToObj(at -> walk.start().constant() + at))
                .distinct()
                .count();
    }

    /** How far from the lane's first byte a walk begins. */
    public Linear distanceTo(Walk walk) {
        return walk.start().minus(first().start());
    }

    /** The later loop that takes the same storage a byte at a time, from where the words end. */
    public Optional<Sweep> tail() {
        return sweep.later()
                .filter(later -> later.walks().stream()
                        .anyMatch(walk -> walk.takesBytesOf(first())
                                && (walk.start().factorOf(sweep.loop().round()) != 0
                                        || walk.start().find(Atom.Kind.QUOTIENT).isPresent())))
                .findFirst();
    }

    /** Whether a form is the size in bytes of the lane's own storage. */
    public boolean isSize(Linear form) {
        return form.asAtom()
                .filter(size -> size.parts().equals(List.of(first().storage())))
                .filter(size -> size.is(Atom.Kind.LENGTH)
                        || size.term().flatMap(Sizes::measuredBy).isPresent())
                .isPresent();
    }

    /** The length that the loop's bound comes from, before it was divided or rounded, give or take a constant. */
    public Optional<Linear> length() {
        return sweep.loop()
                .bound()
                .map(bound ->
                        bound.slack().find(Atom.Kind.QUOTIENT).map(Atom::part).orElse(bound.slack()));
    }

    /** The fewest bytes that the loop's bound makes sure of as a round begins. Empty where the code does not say. */
    public Optional<Long> margin() {
        Bound bound = sweep.loop().bound().filter(Bound::comesFirst).orElse(null);
        if (bound == null) {
            return Optional.empty();
        }
        Linear slack = bound.slack();
        Atom words = slack.find(Atom.Kind.QUOTIENT).orElse(null);
        if (bound.pace() == 0) {
            return Optional.of(-slack.constant())
                    .filter(margin -> margin > 0 && first().isRelative() && isSize(slack.withoutConstant()));
        } else if (slack.isConstant()) {
            return inLastRound(slack.constant() / bound.pace());
        } else if (words != null) {
            boolean roundsUp = words.part().constant() > 0;
            return sweep.loop()
                    .tripCount()
                    .filter(trips -> trips.equals(Linear.of(words)) && words.divisor() == stride() && !roundsUp)
                    .map(trips -> stride());
        }
        List<Progression> counters = sweep.loop().testedCounters();
        if (bound.pace() != stride() || counters.size() != 1) {
            return Optional.empty();
        }
        // A constant in the offset may be a header that the length includes, or one that it leaves out.
        Linear end = slack.plus(first().start());
        Progression counter = counters.get(0);
        long margin = Math.max(
                -end.constant(),
                -slack.plus(counter.start(), Long.signum(counter.stride())).constant());
        boolean isVague = margin == 0
                ? !isSize(end)
                : margin == 1 && sweep.loops().valueOf(slack.plus(1)).trailingZeros() > 0;
        return Optional.of(margin).filter(bytes -> !isVague);
    }

    private Optional<Long> inLastRound(long round) {
        Term storage = first().access().storage();
        if (storage == null
                || !first().start().isConstant()
                || !storage.length().isConstant()) {
            return Optional.empty();
        }
        return Optional.of(storage.length().constant() - first().start().constant() - round * stride())
                .filter(left -> round >= 0 && left >= 0 && left < span());
    }
}

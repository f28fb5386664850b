package dev.bitlint.rules.ladder;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Mentions;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.rules.ladder.Ladders.Ladder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds the one rung that keeps a ladder from being regular. */
final class LadderBreaks {
    enum Flaw {
        /** The distance is no step of the ladder. */
        OFF,
        /** Another rung has the distance. */
        REPEATED,
        /** As {@link #REPEATED}, in an order that does not tell which of the two is wrong. */
        DOUBLED,
        /** The step before this rung is left out. */
        MISSING,
        /** The distances are right, and the element or the variable is out of line. */
        SOURCE
    }

    /** {@code expected} is the distance that belongs there, where a distance is at fault. */
    record Break(Flaw flaw, Rung rung, long expected) {}

    private final Flow flow;
    private final Loops loops;
    private final Ladder ladder;
    private final int size;

    LadderBreaks(Flow flow, Ladder ladder) {
        this.flow = flow;
        loops = Loops.in(flow);
        this.ladder = ladder;
        size = fieldSize(ladder.rungs());
    }

    /** The size that all fields have; those of unknown size count as bytes. The top one may have fewer bits. */
    private static int fieldSize(List<Rung> rungs) {
        long top = rungs.stream().mapToLong(Rung::distance).max().orElseThrow();
        boolean isTopApart =
                rungs.stream().filter(rung -> rung.distance() == top).count() == 1;
        Set<Integer> sizes = rungs.stream()
                .filter(rung -> !(isTopApart && rung.distance() == top && rung.size() < Byte.SIZE))
                .map(rung -> rung.size() == 0 ? Byte.SIZE : rung.size())
                .collect(Collectors.toSet());
        return sizes.size() == 1 ? sizes.iterator().next() : 0;
    }

    Optional<Break> find() {
        if (size < 4 || (size != Byte.SIZE && ladder.rungs().size() < 4)) {
            return Optional.empty();
        }
        List<Rung> rising = sorted(Rung::distance);
        if (Steps.areRegular(row(rising, Rung::distance), size)) {
            return wrongIndex(rising).or(this::wrongVariable);
        }
        List<Rung> rungs = ladder.inserts() ? offsets().map(this::sorted).orElse(ladder.rungs()) : ladder.rungs();
        long[] distances = row(rungs, Rung::distance);
        return Steps.oddOneOut(distances, size, true)
                .flatMap(odd -> wrongStep(rungs.get(odd.position()), odd.expected()))
                .or(() -> Steps.oddOneAmong(distances, size)
                        .flatMap(odd -> wrongStep(rungs.get(odd.position()), odd.expected()))
                        .map(found -> new Break(Flaw.DOUBLED, found.rung(), found.expected())))
                .or(() -> Steps.gapIn(distances, size)
                        .filter(gap -> rising.get(0).distance() == 0
                                && areBytesOfOnePlace()
                                && !isTakenElsewhere(gap.expected()))
                        .map(gap -> new Break(Flaw.MISSING, rungs.get(gap.position()), gap.expected())));
    }

    /** A helper may call the getter again that the word comes from. */
    private boolean isTakenElsewhere(long distance) {
        Provenance provenance = Provenance.byTypes(flow);
        Term word = ladder.rungs().get(0).piece().source();
        return !ladder.inserts()
                && (provenance.split(word).stream().anyMatch(piece -> piece.from() == distance)
                        || ladder.last().routine().body().all(Expr.Call.class).stream()
                                .filter(call -> call.type().isIntegral())
                                .flatMap(call -> provenance.layout(flow.term(call)).runs().stream())
                                .anyMatch(run -> run.from() == distance && Mentions.isMention(word, run.source())));
    }

    private List<Rung> sorted(ToLongFunction<Rung> key) {
        return ladder.rungs().stream().sorted(Comparator.comparingLong(key)).toList();
    }

    private static long[] row(List<Rung> rungs, ToLongFunction<Rung> number) {
        return rungs.stream().mapToLong(number).toArray();
    }

    private boolean isSized() {
        return ladder.rungs().stream().allMatch(rung -> rung.size() > 0);
    }

    private boolean areBytesOfOnePlace() {
        return size == Byte.SIZE && isSized() && ladder.hasOnePlace();
    }

    private Optional<Break> wrongStep(Rung rung, long expected) {
        long[] gaps = ladder.rungs().stream()
                .filter(other -> !other.equals(rung))
                .mapToLong(other -> other.distance() - rung.distance())
                .toArray();
        boolean isRepeated = LongStream.of(gaps).anyMatch(gap -> gap == 0);
        boolean isLong = ladder.rungs().size() > 3;
        boolean isSlip;
        if (isRepeated) {
            isSlip = ladder.hasOnePlace() || !ladder.inserts() || isSized() || (isLong && rung.distance() > 0);
        } else if (LongStream.of(gaps).anyMatch(gap -> Math.abs(gap) < size)) {
            // A top field may be meant to have fewer bits than its mask allows.
            boolean isTop = LongStream.of(gaps).allMatch(gap -> gap < 0);
            isSlip = ladder.hasOnePlace() ? isSized() || isLong : isSized() && !isTop && (ladder.inserts() || isLong);
        } else {
            isSlip = areBytesOfOnePlace() && rung.size() == size;
        }
        int wordSize = ladder.inserts()
                ? rung.piece().layout().size()
                : rung.piece().source().type().bits();
        return isSlip && expected < wordSize && (ladder.hasOnePlace() || !isTakenElsewhere(expected))
                ? Optional.of(new Break(isRepeated ? Flaw.REPEATED : Flaw.OFF, rung, expected))
                : Optional.empty();
    }

    /** How far along its one array or buffer each rung lies, if their indexes differ by constants alone. */
    private Optional<ToLongFunction<Rung>> offsets() {
        if (!ladder.hasOnePlace()
                || ladder.rungs().stream().anyMatch(rung -> rung.index().isEmpty())) {
            return Optional.empty();
        }
        Function<Rung, Linear> index = rung -> loops.formOf(rung.index().orElseThrow());
        Linear first = index.apply(ladder.rungs().get(0));
        return ladder.rungs().stream()
                        .allMatch(rung -> index.apply(rung).minus(first).isConstant())
                ? Optional.of(rung -> index.apply(rung).constant())
                : Optional.empty();
    }

    private Optional<Break> wrongIndex(List<Rung> rungs) {
        return (size == Byte.SIZE ? offsets() : Optional.<ToLongFunction<Rung>>empty())
                .map(offset -> row(rungs, offset))
                .filter(offsets ->
                        !Steps.areRegular(LongStream.of(offsets).sorted().toArray(), 1))
                .filter(offsets ->
                        offsets.length > 3 || LongStream.of(offsets).distinct().count() < offsets.length)
                .flatMap(offsets -> Steps.oddOneOut(offsets, 1, false))
                .map(odd -> new Break(Flaw.SOURCE, rungs.get(odd.position()), 0));
    }

    /** One value that is put in twice, while a variable of the routine is never read. */
    private Optional<Break> wrongVariable() {
        List<Rung> rungs = ladder.rungs();
        List<Rung> repeats = IntStream.range(0, rungs.size())
                .filter(at -> rungs.subList(0, at).stream().anyMatch(earlier -> haveOneField(earlier, rungs.get(at))))
                .mapToObj(rungs::get)
                .toList();
        if (!ladder.inserts() || repeats.size() != 1) {
            return Optional.empty();
        }
        Routine routine = repeats.get(0).place().expression().routine();
        return Stream.concat(
                        routine.parameters().stream(),
                        routine.body().all(Stmt.Declare.class).stream().map(Stmt.Declare::local))
                .filter(local -> local.type().isIntegral() && local.accesses().isEmpty())
                .findFirst()
                .map(unread -> new Break(Flaw.SOURCE, repeats.get(0), 0));
    }

    private static boolean haveOneField(Rung first, Rung second) {
        return first.piece().from() == second.piece().from() && first.place().isSame(second.place());
    }
}

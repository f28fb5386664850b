package dev.bitlint.flow.bits;

import dev.bitlint.analysis.Flow;
import dev.bitlint.flow.bits.Ladder.Break;
import dev.bitlint.flow.bits.Ladder.Flaw;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds the one rung that keeps a ladder from being regular. */
public final class LadderBreaks {
    private final Ladder ladder;
    private final List<Rung> rungs;

    private LadderBreaks(Ladder ladder) {
        this.ladder = ladder;
        this.rungs = ladder.rungs();
    }

    public static Optional<Break> in(Flow flow, Ladder ladder) {
        return new LadderBreaks(ladder).find(flow);
    }

    private Optional<Break> find(Flow flow) {
        int size = fieldSize();
        int count = rungs.size();
        if (size < 4 || (size != Byte.SIZE && count < 4)) {
            return Optional.empty();
        }
        long[] distances = rungs.stream().mapToLong(Rung::distance).toArray();
        if (Steps.areRegular(distances, size)) {
            return (size == Byte.SIZE && ladder.hasOnePlace() ? wrongIndex(flow) : Optional.<Break>empty())
                    .or(this::wrongVariable);
        }
        if (Steps.areRegular(LongStream.of(distances).sorted().toArray(), size)) {
            return Optional.empty();
        }
        return Steps.oddOneOut(distances, size, true)
                .flatMap(odd -> wrongStep(distances, odd, size))
                .or(() -> Steps.oddOneAmong(distances, size)
                        .flatMap(odd -> wrongStep(distances, odd, size))
                        .map(found -> new Break(Flaw.DOUBLED, found.rung(), found.expected())))
                .or(() -> missingStep(distances, size));
    }

    /** The size that all fields have; those of unknown size count as bytes. The top one may have any. */
    private int fieldSize() {
        long top = rungs.stream().mapToLong(Rung::distance).max().orElseThrow();
        boolean isTopApart =
                rungs.stream().filter(rung -> rung.distance() == top).count() == 1;
        Set<Integer> sizes = rungs.stream()
                .filter(rung -> !(isTopApart && rung.distance() == top && rung.size() < Byte.SIZE))
                .map(rung -> rung.size() == 0 ? Byte.SIZE : rung.size())
                .collect(Collectors.toSet());
        return sizes.size() == 1 ? sizes.iterator().next() : 0;
    }

    private int wordSize() {
        return rungs.stream().mapToInt(rung -> rung.node().type().width()).max().orElseThrow();
    }

    private Optional<Break> wrongStep(long[] distances, Steps.Odd odd, int size) {
        Rung rung = rungs.get(odd.position());
        boolean isRepeated = LongStream.of(distances)
                        .filter(distance -> distance == rung.distance())
                        .count()
                > 1;
        boolean isSized = rungs.stream().allMatch(each -> each.size() > 0);
        boolean overlaps = LongStream.of(distances)
                        .filter(distance -> Math.abs(distance - rung.distance()) < size)
                        .count()
                > 1;
        boolean isLong = rungs.size() > 3;
        boolean isSlip;
        if (isRepeated) {
            isSlip = ladder.hasOnePlace()
                    || (ladder.inserts()
                            ? isSized || (isLong && rung.distance() > 0)
                            : rungs.stream()
                                    .allMatch(each -> each.place()
                                            .getClass()
                                            .equals(rung.place().getClass())));
        } else if (overlaps) {
            // A top field may be meant to have fewer bits than its mask allows.
            boolean isTop = LongStream.of(distances).allMatch(distance -> distance <= rung.distance());
            isSlip = ladder.hasOnePlace() ? isSized || isLong : isSized && !isTop && (ladder.inserts() || isLong);
        } else {
            isSlip = ladder.hasOnePlace() && size == Byte.SIZE && isSized && rung.size() == size;
        }
        return isSlip && odd.expected() < wordSize() && rung.distance() < wordSize()
                ? Optional.of(new Break(isRepeated ? Flaw.REPEATED : Flaw.OFF, rung, odd.expected()))
                : Optional.empty();
    }

    private Optional<Break> missingStep(long[] distances, int size) {
        boolean isWhole = Math.min(distances[0], distances[distances.length - 1]) == 0
                && LongStream.of(distances).allMatch(distance -> distance < wordSize());
        return size == Byte.SIZE && rungs.stream().allMatch(rung -> rung.size() > 0) && isWhole && ladder.hasOnePlace()
                ? Steps.gapIn(distances, size)
                        .map(gap -> new Break(Flaw.MISSING, rungs.get(gap.position()), gap.expected()))
                : Optional.empty();
    }

    /** A variable that is put in twice, while the one declared after it is never read. */
    private Optional<Break> wrongVariable() {
        List<Local> locals = rungs.stream()
                .flatMap(rung -> rung.node().all(Expr.LocalAccess.class).stream())
                .map(Expr.LocalAccess::local)
                .toList();
        if (!ladder.inserts()
                || locals.size() != rungs.size()
                || locals.stream().distinct().count() != locals.size() - 1) {
            return Optional.empty();
        }
        Routine routine = ladder.first().routine();
        return Steps.oddOneOut(locals.stream().mapToLong(Local::slot).toArray(), 1, false)
                .filter(odd -> Stream.concat(
                                routine.parameters().stream(),
                                routine.body().all(Stmt.Declare.class).stream().map(Stmt.Declare::local))
                        .anyMatch(local -> local.type().isIntegral()
                                && local.slot() == odd.expected()
                                && local.accesses().isEmpty()))
                .map(odd -> new Break(Flaw.SOURCE, rungs.get(odd.position()), 0));
    }

    private Optional<Break> wrongIndex(Flow flow) {
        long[] offsets = new long[rungs.size()];
        Set<String> bases = new HashSet<>();
        for (int at = 0; at < offsets.length; at++) {
            Expr index = rungs.get(at).index().orElse(null);
            if (index == null
                    || !index.all(Expr.Assign.class).isEmpty()
                    || !index.all(Expr.Call.class).isEmpty()
                    || isSteppedBetween(index)) {
                return Optional.empty();
            }
            StringBuilder base = new StringBuilder();
            offsets[at] = offsetOf(flow, index, base);
            bases.add(base.toString());
        }
        if (bases.size() > 1 || Steps.areRegular(LongStream.of(offsets).sorted().toArray(), 1)) {
            return Optional.empty();
        }
        return Steps.oddOneOut(offsets, 1, false)
                .filter(odd ->
                        offsets.length > 3 || LongStream.of(offsets).distinct().count() < offsets.length)
                .map(odd -> new Break(Flaw.SOURCE, rungs.get(odd.position()), 0));
    }

    private boolean isSteppedBetween(Expr index) {
        int from = rungs.get(0).place().site().index();
        return index.all(Expr.LocalAccess.class).stream()
                .flatMap(access -> access.local().assignments().stream())
                .anyMatch(step -> step.site().index() > from
                        && step.site().start() < ladder.last().site().end());
    }

    /** The constant part of an index. The rest is added to {@code base} as text. */
    private static long offsetOf(Flow flow, Expr index, StringBuilder base) {
        Expr written = index.written();
        if (written instanceof Expr.Binary sum && sum.is(Operator.ADD)) {
            return offsetOf(flow, sum.left(), base) + offsetOf(flow, sum.right(), base);
        } else if (written instanceof Expr.Binary less
                && less.is(Operator.SUBTRACT)
                && flow.constant(less.right()).isPresent()) {
            return offsetOf(flow, less.left(), base)
                    - flow.constant(less.right()).getAsLong();
        }
        OptionalLong constant = flow.constant(written);
        base.append(constant.isPresent() ? "" : written.text() + "+");
        return constant.orElse(0);
    }
}

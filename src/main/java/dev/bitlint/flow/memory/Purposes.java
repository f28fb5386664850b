package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Reach;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells from what a loop does with its words whether they are meant to cover a range of bytes. */
final class Purposes {
    private Purposes() {}

    /** Whether it copies, combines or compares memory. */
    static boolean transfersBytes(Flow flow, Lane lane) {
        if (lane.writes()) {
            return lane.moves().stream()
                    .allMatch(move -> comesFromMemory(
                            flow, lane, Objects.requireNonNull(move.access().stored())));
        }
        return lane.first().access().node().withCasts().parent() instanceof Expr.Binary test
                && (test.operator().isEquality() || test.is(Operator.XOR))
                && isInStep(lane, test.left().uncast())
                && isInStep(lane, test.right().uncast());
    }

    /** Whether it transfers, clears or hashes memory, none of which cares where one word ends. */
    static boolean needsEveryByte(Flow flow, Lane lane) {
        Expr stored = lane.first().access().stored();
        return transfersBytes(flow, lane) || (stored == null ? isHashed(flow, lane) : flow.isConstant(stored, 0));
    }

    private static boolean isHashed(Flow flow, Lane lane) {
        return flow.copies(lane.first().access().node(), Reach.ROUTINE).stream()
                .flatMap(copy -> copy.enclosing(Expr.Assign.class).stream())
                .anyMatch(fold -> fold.target() instanceof Expr.LocalAccess state
                        && fold.value().all(Expr.Binary.class).stream()
                                .anyMatch(mix -> (mix.is(Operator.XOR) || mix.is(Operator.MULTIPLY))
                                        && mix.all(Expr.LocalAccess.class).stream()
                                                .anyMatch(read -> read.local().equals(state.local()))));
    }

    /** Whether it reads one word for each element of an array, and stores it there as it is. */
    static boolean fillsArray(Lane lane) {
        Sweep sweep = lane.sweep();
        // A window that slides over n bytes has n - 3 places.
        boolean maySlide = lane.stride() == 1
                && sweep.rounds()
                        .filter(rounds -> rounds.constant() == 0 || rounds.isConstant())
                        .isEmpty();
        return !maySlide
                && lane.moves().size() == 1
                && lane.first().access().node().withCasts().parent() instanceof Expr.Assign store
                && store.target() instanceof Expr.ArrayAccess element
                && Accesses.bytesOf(element.type().name()) == lane.width()
                && sweep.offsets()
                                .of(element.index())
                                .factorOf(sweep.offsets().quantities().round(sweep.loop()))
                        == 1
                && (lane.stride() > 1
                        || sweep.rounds()
                                .filter(sweep.offsets().lengthOf(element.array())::equals)
                                .isPresent());
    }

    private static boolean comesFromMemory(Flow flow, Lane lane, Expr stored) {
        Expr value = flow.uncastDefinition(stored);
        if (!(value instanceof Expr.Binary binary && binary.operator().isBitwise())) {
            return isInStep(lane, value);
        }
        List<Expr> others = Stream.of(binary.left(), binary.right())
                .map(side -> flow.uncastDefinition(side))
                .filter(side -> !isInStep(lane, side))
                .toList();
        return others.isEmpty()
                || (others.size() == 1
                        && binary.is(Operator.XOR)
                        && flow.constant(others.get(0)).isEmpty());
    }

    private static boolean isInStep(Lane lane, Expr value) {
        return lane.sweep()
                .moveAt(value)
                .filter(move -> move.stride() == lane.first().stride() && move.width() == lane.width())
                .isPresent();
    }
}

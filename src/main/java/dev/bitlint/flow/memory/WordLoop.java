package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Holds the stride and the bound of a loop against the width of the words that it moves. */
public final class WordLoop {
    public enum Flaw {
        /** Each round writes over part of the last. */
        OVERLAPS,
        /** Each round leaves bytes out. */
        SKIPS,
        /** It goes on while fewer bytes remain than a round takes. */
        OVERRUNS,
        /** It makes one round for so many bytes, and moves on by another number. */
        MISCOUNTS,
        /** Nothing sees to the bytes after the last whole word. */
        DROPS_TAIL,
        /** The loop over the last bytes does not begin where the words end. */
        MISPLACES_TAIL
    }

    /** What {@code bytes} counts depends on the flaw. The loop is the word loop, or else its tail. */
    public record Fault(Flaw flaw, Lane lane, long bytes, Stmt loop) {
        /** Where the fault begins: a bound that is declared right before its loop is part of it. */
        public Stmt start() {
            if (flaw != Flaw.OVERLAPS
                    && flaw != Flaw.SKIPS
                    && loop instanceof Stmt.Loop plain
                    && plain.condition() != null
                    && loop.parent() instanceof Stmt.Block block) {
                for (Expr.LocalAccess limit : plain.condition().all(Expr.LocalAccess.class)) {
                    if (limit.local().declaration() instanceof Stmt.Declare declare
                            && block.is(declare.parent())
                            && declare.initializer() != null
                            && declare.initializer().uncast() instanceof Expr.Binary
                            && block.statements().stream()
                                    .filter(between -> declare.isBefore(between) && between.isBefore(loop))
                                    .allMatch(Stmt.Declare.class::isInstance)) {
                        return declare;
                    }
                }
            }
            return loop;
        }
    }

    private final Flow flow;
    private final Lane lane;
    private final Sweep sweep;

    private WordLoop(Flow flow, Lane lane) {
        this.flow = flow;
        this.lane = lane;
        this.sweep = lane.sweep();
    }

    public static Optional<Fault> faultOf(Flow flow, List<Lane> lanes) {
        return lanes.stream()
                .sorted(Comparator.comparing(lane -> !lane.writes()))
                .map(lane -> new WordLoop(flow, lane))
                .flatMap(loop -> loop.ofStride().or(loop::ofBound).or(loop::ofTail).stream())
                .findFirst();
    }

    private Optional<Fault> fault(boolean applies, Flaw flaw, long bytes) {
        return applies ? Optional.of(new Fault(flaw, lane, bytes, sweep.loop())) : Optional.empty();
    }

    private static boolean isWordSize(long bytes) {
        return bytes == Short.BYTES || bytes == Integer.BYTES || bytes == Long.BYTES;
    }

    private Optional<Fault> ofStride() {
        long stride = lane.stride();
        if (lane.span() > stride) {
            // Numbers of three, five, six or seven bytes are packed by writing whole words over each other.
            boolean isPacking = lane.moves().size() == 1 && stride > 1 && !isWordSize(stride);
            boolean isMeantToTile = lane.writes()
                    || Purposes.fillsArray(lane)
                    || (isWordSize(stride) && lane.tail().isPresent());
            return fault(isMeantToTile && !isPacking, Flaw.OVERLAPS, lane.span());
        }
        long covered = lane.covered();
        boolean isSameWidth = lane.moves().stream().allMatch(move -> move.width() == lane.width());
        return fault(
                covered < stride
                        && Long.bitCount(stride) == 1
                        && isSameWidth
                        && lane.isAlone()
                        && (lane.tail().isPresent()
                                || (isWordSize(stride)
                                        && Purposes.transfersBytes(flow, lane)
                                        && lane.first().start().constant() % stride == 0)),
                Flaw.SKIPS,
                covered);
    }

    private Optional<Fault> ofBound() {
        Sweep.Bound bound = sweep.bound().orElse(null);

        if (bound == null || lane.first().stride() < 0 || sweep.hasOtherExit()) {
            return Optional.empty();
        }
        Optional<Long> perRound = bytesPerRound(bound);
        if (perRound.isPresent() && perRound.get() != lane.stride()) {
            return fault(true, Flaw.MISCOUNTS, perRound.get());
        }
        long span = lane.span();
        Optional<Long> margin = Margins.of(flow, lane, bound);
        if (span > lane.stride() || margin.isEmpty()) {
            return Optional.empty();
        }
        long room = margin.get();
        boolean isForOtherWidth =
                isWordSize(room) && (room * 2 == span || (room == Integer.BYTES && span <= Long.BYTES));
        boolean hasIdleTail = lane.tail()
                .flatMap(Sweep::bound)
                .filter(rest -> rest.pace() == 1 && rest.slack().includes(bound.slack()))
                .isPresent();
        return fault(room >= 0 && room < span && (isForOtherWidth || room == 0 || hasIdleTail), Flaw.OVERRUNS, room)
                .or(() -> fault(room >= span && dropsTail(bound, room), Flaw.DROPS_TAIL, room - 1));
    }

    /** The bytes that the bound allots to a round, where the length that it comes from is known to count bytes. */
    private Optional<Long> bytesPerRound(Sweep.Bound bound) {
        Optional<Quantity> words =
                sweep.rounds().flatMap(Linear::asQuantity).filter(quantity -> quantity.is(Quantity.Kind.QUOTIENT));
        if (words.isPresent()) {
            Linear length = words.get().parts().get(0);
            boolean isSliding = lane.stride() == 1 && words.get().divisor() != lane.width();
            return words.map(Quantity::divisor)
                    .filter(divisor -> isWordSize(divisor) && !isSliding && lane.isAlone())
                    .filter(divisor -> Margins.isSizeOf(lane, length)
                            || (lane.stride() == 1 && !lane.writes())
                            || hasTailFor(words.get()));
        }
        Quantity rounds = sweep.offsets().quantities().roundsRun(sweep.loop());
        boolean countsBytes = isWordSize(bound.pace())
                && lane.tail()
                        .flatMap(Sweep::bound)
                        .filter(rest -> rest.pace() == 1 && rest.slack().factorOf(rounds) == -bound.pace())
                        .isPresent();
        return countsBytes ? Optional.of(bound.pace()) : Optional.empty();
    }

    private boolean hasTailFor(Quantity words) {
        Linear length = words.parts().get(0);
        return lane.tail()
                .flatMap(Sweep::rounds)
                .filter(rounds -> rounds.includes(length))
                .isPresent();
    }

    private boolean dropsTail(Sweep.Bound bound, long room) {
        // What a buffer has remaining stays there for the caller.
        if (bound.pace() == 0
                || lane.covered() != lane.stride()
                || !Purposes.needsEveryByte(flow, lane)
                || !IgnoredTail.areIgnored(flow, lane, bound)) {
            return false;
        }
        Linear length = Ranges.lengthIn(bound.slack().plus(room));
        return room == lane.span() + 1
                || (room == lane.span()
                        && Ranges.of(flow, length).trailingZeros() < Long.numberOfTrailingZeros(lane.width()));
    }

    private Optional<Fault> ofTail() {
        return TailFaults.misplacedAfter(lane).map(tail -> new Fault(Flaw.MISPLACES_TAIL, lane, 0, tail));
    }
}

package dev.bitlint.flow.memory;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The accesses of one loop that go through one stretch of memory together, lowest first: all reads or all writes. */
public record Lane(Sweep sweep, List<Move> moves) {
    private static final Pattern BYTE_ACCESSOR = Pattern.compile("(get|put|set|read|write)Byte\\(");

    /** The lanes that have a word in them, and whose offsets are known to count bytes. */
    public static List<Lane> of(Sweep sweep) {
        List<Lane> lanes = new ArrayList<>();
        if (sweep.accesses().stream().allMatch(access -> access.width() == 1)) {
            return lanes;
        }
        List<Move> sorted = sweep.moves().stream()
                .filter(move -> move.stride() != 0
                        && Nesting.runsEachRound(move.access().node(), sweep.loop()))
                .sorted(Comparator.comparingLong(move -> move.start().constant()))
                .toList();
        for (Move move : sorted) {
            lanes.stream()
                    .filter(lane -> lane.takes(move))
                    .findFirst()
                    .ifPresentOrElse(
                            lane -> lane.moves.add(move),
                            () -> lanes.add(new Lane(sweep, new ArrayList<>(List.of(move)))));
        }
        lanes.removeIf(lane -> lane.width() == 1 || !lane.countsBytes());
        return lanes;
    }

    /** An accessor of an unknown type may take an element number, unless bytes are taken from it too. */
    private boolean countsBytes() {
        if (first().access().api() != Access.Api.ACCESSOR || tail().isPresent()) {
            return true;
        }
        String text = sweep.loop().routine().unit().text();
        return !first().isRelative()
                && (stride() == Integer.BYTES || stride() == Long.BYTES)
                && moves.stream().allMatch(move -> startOf(move) % move.width() == 0)
                && BYTE_ACCESSOR.matcher(text).find();
    }

    private boolean takes(Move move) {
        Linear distance = move.start().minus(first().start());
        return move.storage().equals(first().storage())
                && move.access().writes() == writes()
                && move.stride() == first().stride()
                && distance.isConstant()
                && distance.constant() <= Math.max(stride() - 1, span());
    }

    public Move first() {
        return moves.get(0);
    }

    public boolean writes() {
        return first().access().writes();
    }

    /** Without its sign. */
    public long stride() {
        return Math.abs(first().stride());
    }

    /** Of its widest access. */
    public int width() {
        return moves.stream().mapToInt(Move::width).max().orElseThrow();
    }

    /** From its first byte in a round to its last. */
    public long span() {
        return moves.stream()
                .mapToLong(move -> startOf(move) + move.width())
                .max()
                .orElseThrow();
    }

    /** How many different bytes a round touches. */
    long covered() {
        long covered = 0;
        long end = 0;
        for (Move move : moves) {
            long next = Math.max(end, startOf(move) + move.width());
            covered += next - Math.max(end, startOf(move));
            end = next;
        }
        return covered;
    }

    private long startOf(Move move) {
        return move.start().constant() - first().start().constant();
    }

    /** Whether the loop gets at this storage in no other way than by lanes like this one. */
    boolean isAlone() {
        Expr storage = first().access().storage();
        boolean isPassedOn = storage != null
                && sweep.loop().all(Expr.Call.class).stream()
                        .filter(call -> Nesting.bodyOf(sweep.loop()).contains(call)
                                && sweep.moveAt(call).isEmpty())
                        .flatMap(call -> call.children().stream())
                        .anyMatch(operand -> operand.text().equals(storage.text()));
        return !isPassedOn
                && sweep.accesses().stream()
                        .filter(access -> access.writes() == writes()
                                && sweep.storageOf(access).equals(first().storage()))
                        .allMatch(access -> Nesting.runsEachRound(access.node(), sweep.loop())
                                && sweep.moveAt(access.node())
                                        .filter(move -> moves.contains(move)
                                                || !move.start()
                                                        .minus(first().start())
                                                        .isConstant())
                                        .isPresent());
    }

    /** The later loop that takes the same storage a byte at a time, from where the words end. */
    Optional<Sweep> tail() {
        Quantity rounds = sweep.offsets().quantities().roundsRun(sweep.loop());
        return sweep.later()
                .filter(later -> later.moves().stream()
                        .anyMatch(move -> isByteOfSame(move)
                                && (move.start().factorOf(rounds) != 0
                                        || move.start()
                                                .find(Quantity.Kind.QUOTIENT)
                                                .isPresent())))
                .findFirst();
    }

    /** How far from the lane's first byte a move begins. */
    Linear distanceTo(Move move) {
        return move.start().minus(first().start());
    }

    /** Whether a move goes a byte at a time from this lane's first byte. */
    boolean startsLike(Move move) {
        return isByteOfSame(move) && move.start().equals(first().start());
    }

    boolean isByteOfSame(Move move) {
        return move.width() == 1 && move.stride() == 1 && move.sharesStorageWith(first());
    }
}

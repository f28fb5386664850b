package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Nesting;
import dev.bitlint.ir.Stmt;
import java.util.Optional;

/** Finds byte loops that do not begin where the words end, or that miss some of the last bytes. */
public final class TailFaults {

    private TailFaults() {}

    /** The word loop just before a byte loop, if that was meant as its tail but writes its bytes again. */
    public static Optional<Stmt> repeatedBy(Flow flow, Sweep bytes) {
        Sweep.Bound range = bytes.bound().orElse(null);
        if (range == null) {
            return Optional.empty();
        }
        return bytes.earlier()
                .limit(1)
                .filter(words -> Nesting.areInSequence(words.loop(), bytes.loop()))
                .flatMap(words -> Lane.of(words).stream())
                .filter(lane -> lane.writes()
                        && bytes.moves().stream()
                                .anyMatch(move -> move.access().writes() && startsTooEarly(lane, move)))
                // A second pass over what the words have written is no tail.
                .filter(lane -> lane.sweep().reads(lane.first()) || !bytes.reads(lane.first()))
                .filter(lane -> leavesTailOf(flow, lane, range))
                .map(lane -> lane.sweep().loop())
                .findFirst();
    }

    /** At the lane's first byte, or at the number of its words. */
    private static boolean startsTooEarly(Lane lane, Move move) {
        Linear words = Linear.of(
                lane.sweep().offsets().quantities().roundsRun(lane.sweep().loop()));
        return lane.startsLike(move)
                || (lane.isByteOfSame(move) && lane.distanceTo(move).equals(words));
    }

    private static boolean leavesTailOf(Flow flow, Lane lane, Sweep.Bound range) {
        Linear whole = range.slack()
                .with(lane.sweep().offsets().quantities().roundsRun(lane.sweep().loop()), Linear.of(0));
        return lane.sweep()
                .bound()
                .filter(bound -> Ranges.lengthIn(bound.slack()).terms().equals(whole.terms()))
                .flatMap(bound -> Margins.of(flow, lane, bound))
                .filter(margin -> margin >= lane.span())
                .isPresent();
    }

    /** The tail of a word loop, if it misses some of the last bytes. */
    static Optional<Stmt> misplacedAfter(Lane lane) {
        return lane.sweep()
                .later()
                .limit(1)
                .filter(later -> Nesting.areInSequence(lane.sweep().loop(), later.loop()))
                .filter(later -> later.moves().stream()
                        .anyMatch(move -> move.access().writes() == lane.writes() && missesBytes(lane, later, move)))
                .map(Sweep::loop)
                .findFirst();
    }

    private static boolean missesBytes(Lane lane, Sweep tail, Move move) {
        if (lane.startsLike(move)) {
            return tail.rounds().filter(Ranges::isRemainder).isPresent();
        }
        Sweep words = lane.sweep();
        Linear gap = lane.distanceTo(move)
                .plus(Linear.of(words.offsets().quantities().roundsRun(words.loop())), -lane.stride());
        // A test that steps its counter does so once more than the loop has rounds.
        return lane.isByteOfSame(move)
                && gap.isConstant()
                && (gap.constant() > 0 || (gap.constant() == 0 && isTooShort(words, tail)))
                && words.bound()
                        .filter(bound -> bound.test().all(Expr.Assign.class).isEmpty())
                        .isPresent()
                && words.loop().endIndex() == tail.loop().site().index();
    }

    /** Whether the words are {@code n / 8} and the bytes {@code n % 4}, and no later branch sees to the rest. */
    private static boolean isTooShort(Sweep words, Sweep tail) {
        Quantity whole = words.rounds().flatMap(Linear::asQuantity).orElse(null);
        return whole != null
                && tail.loop().routine().nodes().stream()
                        .noneMatch(
                                later -> later instanceof Stmt.If && tail.loop().isBefore(later))
                && tail.rounds()
                        .filter(Ranges::isRemainder)
                        .flatMap(rounds -> rounds.find(Quantity.Kind.QUOTIENT))
                        .filter(part -> part.parts().equals(whole.parts()) && part.divisor() < whole.divisor())
                        .isPresent();
    }
}

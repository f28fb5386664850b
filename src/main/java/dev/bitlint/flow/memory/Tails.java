package dev.bitlint.flow.memory;

import dev.bitlint.flow.Flow;
import dev.bitlint.flow.tree.Expr;
import dev.bitlint.flow.tree.Nesting;
import dev.bitlint.flow.tree.Operator;
import dev.bitlint.flow.tree.Stmt;
import dev.bitlint.value.Value;
import java.util.Optional;
import java.util.stream.Stream;

/** The byte loops that belong to a word loop. */
public final class Tails {
    /** Fewer bytes than an int has cannot be moved as a word. */
    private static final int FEWEST_BYTES = Integer.BYTES;

    /** In nodes. The branches of a larger {@code if} are different jobs. */
    private static final int LARGEST_CHOICE = 120;

    private Tails() {}

    /** Whether a loop sees to the few bytes that wider accesses leave, or is their fallback for short input. */
    public static boolean isLeftover(Flow flow, ByteLoop loop) {
        Sweep sweep = loop.sweep();
        Transfer transfer = loop.first();
        if (startsAfterWords(transfer.target()) || endsAtBoundary(sweep.loop()) || isFallback(flow, sweep.loop())) {
            return true;
        }
        boolean hasWords = Stream.concat(sweep.others(-1), sweep.others(1))
                .flatMap(other -> other.moves().stream())
                .filter(move -> move.width() > 1 || Math.abs(move.stride()) >= FEWEST_BYTES)
                .anyMatch(move -> move.storage().equals(transfer.target().storage())
                        || (!move.access().writes()
                                && transfer.sources().stream()
                                        .anyMatch(source -> move.storage().equals(source.storage()))));
        return hasWords
                || sweep.rounds().filter(rounds -> isShort(flow, rounds)).isPresent();
    }

    /** Whether its {@code if} tests for a length, and the other branch moves words, or many bytes at once. */
    private static boolean isFallback(Flow flow, Stmt loop) {
        return loop.enclosing(Stmt.If.class)
                .filter(choice -> choice.otherwise() != null && choice.size() < LARGEST_CHOICE)
                .filter(choice -> choice.condition().all(Expr.class).stream()
                        .anyMatch(part -> flow.constant(part).orElse(0) >= FEWEST_BYTES))
                .map(choice -> choice.then().contains(loop) ? choice.otherwise() : choice.then())
                .filter(other -> other.all(Expr.Call.class).stream()
                        .anyMatch(call -> call.name().equals("arraycopy")
                                || call.name().equals("copyMemory")
                                || Accesses.of(flow, call)
                                        .filter(access -> access.writes() && access.width() > 1)
                                        .isPresent()))
                .isPresent();
    }

    private static boolean isShort(Flow flow, Linear rounds) {
        Value length = Ranges.of(flow, rounds);
        return Ranges.isRemainder(rounds) || length.max() < (length.isConstant() ? FEWEST_BYTES : Long.BYTES);
    }

    private static boolean startsAfterWords(Move move) {
        Linear start = move.start();
        return start.symbols().stream()
                .anyMatch(symbol -> symbol.is(Quantity.Kind.QUOTIENT)
                        ? start.factorOf(symbol) == symbol.divisor()
                        : symbol.is(Quantity.Kind.ROUNDS_RUN) && Math.abs(start.factorOf(symbol)) >= FEWEST_BYTES);
    }

    private static boolean endsAtBoundary(Stmt loop) {
        return loop instanceof Stmt.Loop plain
                && plain.condition() != null
                && plain.condition().all(Expr.Binary.class).stream()
                        .anyMatch(test -> test.operator().isEquality()
                                && test.left().uncast() instanceof Expr.Binary low
                                && (low.is(Operator.AND) || low.is(Operator.REMAINDER)));
    }

    /** The word loop just before a byte loop, if that was meant as its tail but writes its bytes again. */
    public static Optional<Stmt> repeatedBy(Flow flow, Sweep bytes) {
        Sweep.Bound range = bytes.bound().orElse(null);
        if (range == null) {
            return Optional.empty();
        }
        return bytes.others(-1)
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
                lane.sweep().offsets().symbols().roundsRun(lane.sweep().loop()));
        return lane.startsLike(move)
                || (lane.isByteOfSame(move) && lane.distanceTo(move).equals(words));
    }

    private static boolean leavesTailOf(Flow flow, Lane lane, Sweep.Bound range) {
        Linear whole = range.slack()
                .with(lane.sweep().offsets().symbols().roundsRun(lane.sweep().loop()), Linear.of(0));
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
                .others(1)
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
                .plus(Linear.of(words.offsets().symbols().roundsRun(words.loop())), -lane.stride());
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
        Quantity whole = words.rounds().flatMap(Linear::asSymbol).orElse(null);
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

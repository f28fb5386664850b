package dev.bitlint.flow.memory;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Stmt;
import dev.bitlint.value.Value;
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
        boolean hasWords = Stream.concat(sweep.earlier(), sweep.later())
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
        return start.quantities().stream()
                .anyMatch(quantity -> quantity.is(Quantity.Kind.QUOTIENT)
                        ? start.factorOf(quantity) == quantity.divisor()
                        : quantity.is(Quantity.Kind.ROUNDS_RUN) && Math.abs(start.factorOf(quantity)) >= FEWEST_BYTES);
    }

    private static boolean endsAtBoundary(Stmt loop) {
        return loop instanceof Stmt.Loop plain
                && plain.condition() != null
                && plain.condition().all(Expr.Binary.class).stream()
                        .anyMatch(test -> test.operator().isEquality()
                                && test.left().uncast() instanceof Expr.Binary low
                                && (low.is(Operator.AND) || low.is(Operator.REMAINDER)));
    }
}

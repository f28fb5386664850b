package dev.bitlint.scan.gate;

import dev.bitlint.source.sieve.Mention;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The tests that subscriptions put to names. Each is put to a name once, as names recur. Sets of tests are bits. */
final class NameTests {
    /** Threads that race to note these on a mention lose some, and ask again. */
    private record Answers(NameTests owner, long asked, long met) {}

    private final List<Predicate<Mention>> tests = new ArrayList<>();
    private long forCallsOnly;
    private long quick;

    /**
     * The bit that stands for the test. Past 64 tests there is none, which only lets more members pass.
     *
     * @param isQuick whether it costs less to put it to every name at once than to wait until an answer depends on it
     */
    long add(Predicate<Mention> test, boolean isForCallsOnly, boolean isQuick) {
        tests.add(test);
        long bit = tests.size() <= Long.SIZE ? 1L << (tests.size() - 1) : 0;
        forCallsOnly |= isForCallsOnly ? bit : 0;
        quick |= isQuick ? bit : 0;
        return bit;
    }

    long quick() {
        return quick;
    }

    /** Which of the wanted tests some mention meets. */
    long metBy(Mention[] mentions, long wanted) {
        long met = 0;
        for (int at = 0; at < mentions.length && met != wanted; at++) {
            met |= metBy(mentions[at], wanted) & wanted;
        }
        return met;
    }

    @SuppressWarnings("ReferenceEquality")
    private long metBy(Mention mention, long wanted) {
        long asked = mention.arguments() == Mention.NOT_CALLED ? forCallsOnly : 0;
        long met = 0;
        if (mention.note instanceof Answers known && known.owner == this) {
            asked = known.asked;
            met = known.met;
        }
        if ((wanted & ~asked) != 0) {
            for (long rest = wanted & ~asked; rest != 0; rest &= rest - 1) {
                met |= tests.get(Long.numberOfTrailingZeros(rest)).test(mention) ? Long.lowestOneBit(rest) : 0;
            }
            mention.note = new Answers(this, asked | wanted, met);
        }
        return met;
    }
}

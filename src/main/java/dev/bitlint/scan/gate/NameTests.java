package dev.bitlint.scan.gate;

import dev.bitlint.source.sieve.Mention;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The tests that subscriptions put to names. Each is put once, and only when needed, as names recur and a test may be slow. */
final class NameTests {
    /** Threads that race to note these lose some answers, and ask again. */
    private record Answers(NameTests owner, long asked, long met) {}

    private final List<Predicate<Mention>> tests = new ArrayList<>();

    /** The bit that stands for the test. Past 64 tests there is none, which only lets more members pass. */
    long add(Predicate<Mention> test) {
        tests.add(test);
        return tests.size() <= Long.SIZE ? 1L << (tests.size() - 1) : 0;
    }

    /** Which of the wanted tests some mention meets. */
    long metBy(List<Mention> mentions, long wanted) {
        long open = wanted;
        for (int at = 0; at < mentions.size() && open != 0; at++) {
            open &= ~metBy(mentions.get(at), open);
        }
        return wanted & ~open;
    }

    private long metBy(Mention mention, long wanted) {
        long asked = 0;
        long met = 0;
        if (mention.note instanceof Answers known && known.owner.equals(this)) {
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

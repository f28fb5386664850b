package dev.bitlint.scan.gate;

import dev.bitlint.source.sieve.Mention;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The tests that subscriptions put to names. It remembers the answers, as names recur and a test may be slow. */
final class NameTests {
    private static final int MOST_REMEMBERED = 500_000;

    private final List<Predicate<Mention>> tests = new ArrayList<>();

    private final Map<Mention, Long> answers = new ConcurrentHashMap<>();

    /** The bit that stands for the test. Past 64 tests some share one, which only lets more members pass. */
    long add(Predicate<Mention> test) {
        tests.add(test);
        return bitOf(tests.size() - 1);
    }

    long metBy(List<Mention> mentions) {
        long met = 0;
        for (int at = 0; at < mentions.size(); at++) {
            Long known = answers.get(mentions.get(at));
            met |= known != null ? known : ask(mentions.get(at));
        }
        return met;
    }

    private long ask(Mention mention) {
        long met = 0;
        for (int number = 0; number < tests.size(); number++) {
            met |= tests.get(number).test(mention) ? bitOf(number) : 0;
        }
        if (answers.size() >= MOST_REMEMBERED) {
            answers.clear();
        }
        answers.put(mention, met);
        return met;
    }

    private static long bitOf(int number) {
        return 1L << (number % Long.SIZE);
    }
}

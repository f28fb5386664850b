package dev.bitlint.scan.gate;

import dev.bitlint.source.sieve.Mention;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The tests that subscriptions put to names. Each is put once, and only when needed, as names recur and a test may be slow. */
final class NameTests {
    /** Sets of tests, a bit for each. Threads that race to note these on a mention lose some, and ask again. */
    record Answers(NameTests owner, long asked, long met) {}

    private final List<Predicate<Mention>> tests = new ArrayList<>();
    private long forCallsOnly;

    /** The bit that stands for the test. Past 64 tests there is none, which only lets more members pass. */
    long add(Predicate<Mention> test, boolean isForCallsOnly) {
        tests.add(test);
        long bit = tests.size() <= Long.SIZE ? 1L << (tests.size() - 1) : 0;
        forCallsOnly |= isForCallsOnly ? bit : 0;
        return bit;
    }

    /** Which tests some mention meets: the wanted ones, and any others whose answers are at hand. */
    Answers ask(List<Mention> mentions, long wanted) {
        long askedOfAll = -1;
        long met = 0;
        for (int at = 0; at < mentions.size(); at++) {
            Answers answers = ask(mentions.get(at), wanted & ~met);
            askedOfAll &= answers.asked;
            met |= answers.met;
        }
        return new Answers(this, askedOfAll | met, met);
    }

    @SuppressWarnings("ReferenceEquality")
    private Answers ask(Mention mention, long wanted) {
        Answers known = mention.note instanceof Answers noted && noted.owner == this
                ? noted
                : new Answers(this, mention.arguments() == Mention.NOT_CALLED ? forCallsOnly : 0, 0);
        if ((wanted & ~known.asked) == 0) {
            return known;
        }
        long met = known.met;
        for (long rest = wanted & ~known.asked; rest != 0; rest &= rest - 1) {
            met |= tests.get(Long.numberOfTrailingZeros(rest)).test(mention) ? Long.lowestOneBit(rest) : 0;
        }
        Answers answers = new Answers(this, known.asked | wanted, met);
        mention.note = answers;
        return answers;
    }
}

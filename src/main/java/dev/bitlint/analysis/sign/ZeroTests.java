package dev.bitlint.analysis.sign;

import dev.bitlint.analysis.graph.Relation;
import dev.bitlint.analysis.graph.Use;
import java.util.Optional;
import java.util.OptionalLong;

/** Comparisons that only tell a count of zero from all other counts. */
public final class ZeroTests {
    private ZeroTests() {}

    /** If the use of a count is such a comparison, whether it holds at zero. */
    public static Optional<Boolean> holdsAtZero(Use count) {
        return count.comparison()
                .flatMap(test -> isZero(test)
                        ? Optional.of(true)
                        : isZero(test.negated()) ? Optional.of(false) : Optional.empty());
    }

    private static boolean isZero(Relation test) {
        return test.greatest().equals(OptionalLong.of(0));
    }
}

package dev.bitlint.report;

import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Witness;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A witness's two results in binary, a space between bytes. {@code marks} has a caret under each bit that differs. */
record BitPatterns(String actual, String expected, String marks) {
    static Optional<BitPatterns> of(@Nullable Witness witness) {
        if (witness != null
                && witness.showBits()
                && witness.actual() instanceof Outcome.Bits actual
                && witness.expected() instanceof Outcome.Bits expected) {
            int width = Math.max(actual.width(), expected.width());
            return Optional.of(new BitPatterns(
                    draw(actual.value(), width, '0', '1'),
                    draw(expected.value(), width, '0', '1'),
                    draw(actual.value() ^ expected.value(), width, ' ', '^')));
        }
        return Optional.empty();
    }

    private static String draw(long value, int width, char clear, char set) {
        StringBuilder row = new StringBuilder();
        for (int bit = width - 1; bit >= 0; bit--) {
            row.append((value >>> bit & 1) == 0 ? clear : set);
            if (bit > 0 && bit % Byte.SIZE == 0) {
                row.append(' ');
            }
        }
        return row.toString();
    }
}

package dev.bitlint.scan.cache;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one file, once its own suppressions and marks of generated code have had their say.
 *
 * @param unknownOperands how many of its bit operations have an operand of unknown type
 * @param problem why the file was not analysed
 */
public record Verdict(
        List<Finding> findings,
        int suppressed,
        int unknownOperands,
        boolean isGenerated,
        @Nullable Problem problem) {
    static final Verdict CLEAN = new Verdict(List.of(), 0, 0, false, null);

    boolean isClean() {
        return findings.isEmpty() && suppressed == 0 && unknownOperands == 0 && !isGenerated && problem == null;
    }
}

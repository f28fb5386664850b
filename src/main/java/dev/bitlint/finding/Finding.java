package dev.bitlint.finding;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One fault in one file. In {@code message}, code stands between backticks.
 *
 * @param path relative to the working directory, with {@code /}
 * @param member what holds the code, as {@code Outer.Inner#read(byte[],int)} or {@code Outer#FIELD}; empty outside any
 * @param lines the whole source lines that {@code region} touches, without their ends
 */
public record Finding(
        String rule,
        Severity severity,
        String path,
        String member,
        Region region,
        List<String> lines,
        String message,
        List<Evidence> reasons,
        @Nullable Witness witness,
        @Nullable Fix fix)
        implements Serializable {

    public static final Comparator<Finding> BY_POSITION = Comparator.comparing(Finding::path)
            .thenComparingInt(finding -> finding.region().start())
            .thenComparingInt(finding -> finding.region().end())
            .thenComparing(Finding::rule);

    /** The text of each reason. */
    public List<String> evidence() {
        return reasons.stream().map(Evidence::text).toList();
    }

    public Finding withEvidence(String further) {
        List<Evidence> all =
                Stream.concat(reasons.stream(), Stream.of(Evidence.of(further))).toList();
        return new Finding(rule, severity, path, member, region, lines, message, all, witness, fix);
    }

    public Finding withSeverity(Severity changed) {
        return new Finding(rule, changed, path, member, region, lines, message, reasons, witness, fix);
    }
}

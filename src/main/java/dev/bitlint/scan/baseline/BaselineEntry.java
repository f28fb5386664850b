package dev.bitlint.scan.baseline;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Severity;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a baseline knows a finding by. An entry from a version 1 file has no member and no severity, and accepts any.
 *
 * @param path from the baseline's folder
 * @param severity the loudest that is accepted
 * @param code the {@linkplain Code tokens} at fault
 */
record BaselineEntry(
        String path,
        @Nullable String member,
        String rule,
        @Nullable Severity severity,
        String code) implements Comparable<BaselineEntry> {
    private static final Comparator<BaselineEntry> ORDER = Comparator.comparing(BaselineEntry::path)
            .thenComparing(BaselineEntry::member, Comparator.nullsLast(Comparator.naturalOrder()))
            .thenComparing(BaselineEntry::rule)
            .thenComparing(BaselineEntry::code)
            .thenComparing(BaselineEntry::severity, Comparator.nullsLast(Comparator.naturalOrder()));

    static BaselineEntry of(String path, Finding finding, String text) {
        Code code = new Code(
                text.substring(finding.region().start(), finding.region().end()));
        return new BaselineEntry(path, finding.member(), finding.rule(), finding.severity(), code.abbreviated());
    }

    BaselineEntry withSeverity(@Nullable Severity changed) {
        return new BaselineEntry(path, member, rule, changed, code);
    }

    BaselineEntry asInVersion1() {
        return new BaselineEntry(path, null, rule, null, code);
    }

    /** The entry after its file has moved. The type that a file is named for is renamed with it. */
    BaselineEntry movedTo(String newPath) {
        String moved = member;
        String oldType = typeOf(path);
        if (moved != null && (moved.startsWith(oldType + "#") || moved.startsWith(oldType + "."))) {
            moved = moved.replaceAll(
                    "(?<![\\w$])" + Pattern.quote(oldType) + "(?![\\w$])", Matcher.quoteReplacement(typeOf(newPath)));
        }
        return new BaselineEntry(newPath, moved, rule, severity, code);
    }

    static String typeOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.java$", "");
    }

    @Override
    public int compareTo(BaselineEntry other) {
        return ORDER.compare(this, other);
    }
}

package dev.bitlint.report;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;

/** The chars that a finding covers on one of its lines. */
record Underline(int from, int to) {
    static Underline of(Finding finding, int lineIndex) {
        Region region = finding.region();
        String text = finding.lines().get(lineIndex);
        int to = region.line() + lineIndex == region.endLine()
                ? Math.min(region.endColumn() - 1, text.length())
                : text.length();
        int from = lineIndex == 0
                ? region.column() - 1
                : text.length() - text.stripLeading().length();
        return new Underline(Math.min(from, to), to);
    }
}

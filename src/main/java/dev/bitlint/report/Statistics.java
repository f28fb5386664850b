package dev.bitlint.report;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.ScanResult;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How many findings each rule has, the most first. */
public final class Statistics {
    private Statistics() {}

    /** A line for each rule, such as {@code 12  sign-extension  2 errors, 10 warnings; 9 with a fix}. */
    public static String of(ScanResult result) {
        Map<String, List<Finding>> byRule = result.findings().stream()
                .collect(Collectors.groupingBy(Finding::rule, TreeMap::new, Collectors.toList()));
        int digits = Integer.toString(
                        byRule.values().stream().mapToInt(List::size).max().orElse(0))
                .length();
        int letters = byRule.keySet().stream().mapToInt(String::length).max().orElse(0);
        return byRule.values().stream()
                .sorted(Comparator.comparingInt(findings -> -findings.size()))
                .map(findings -> row(findings, digits, letters))
                .collect(Collectors.joining());
    }

    private static String row(List<Finding> findings, int digits, int letters) {
        long fixes = findings.stream().filter(finding -> finding.fix() != null).count();
        return String.format(
                Locale.ROOT,
                "%" + digits + "d  %-" + letters + "s  %s%s\n",
                findings.size(),
                findings.get(0).rule(),
                Summary.bySeverity(findings),
                fixes == 0 ? "" : "; " + fixes + " with a fix");
    }
}

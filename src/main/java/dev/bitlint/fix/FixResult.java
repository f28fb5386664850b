package dev.bitlint.fix;

import dev.bitlint.finding.ScanResult;
import java.util.List;

/**
 * What fixing came to, or would come to.
 *
 * @param files the paths of the changed files, sorted and spelt as in reports
 * @param remaining a scan of the result, whose problems also name each file that could not be fixed
 */
public record FixResult(int fixes, List<String> files, ScanResult remaining) {}

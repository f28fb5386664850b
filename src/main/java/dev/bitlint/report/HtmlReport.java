package dev.bitlint.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.samskivert.mustache.Mustache;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One page that needs no other file and no network. The records are what its template reads. */
final class HtmlReport {
    record Page(
            String version,
            String summary,
            boolean found,
            boolean failed,
            List<Count> severities,
            List<Count> ruleCounts,
            List<Failure> problems,
            List<SourceFile> files,
            List<Help> rules,
            String style,
            String script,
            String scriptHash) {}

    record Count(String name, long count) {}

    record SourceFile(String path, List<HtmlFinding> findings) {}

    record Failure(String path, HtmlFinding.Sentence message) {}

    record Help(String id, HtmlFinding.Sentence summary, String html) {}

    private HtmlReport() {}

    static void write(Report report, Writer out) throws IOException {
        out.write(Mustache.compiler().compile(Resources.read("report.html")).execute(page(report)));
    }

    private static Page page(Report report) {
        ScanResult result = report.result();
        Map<String, Long> byRule =
                result.findings().stream().collect(groupingBy(Finding::rule, TreeMap::new, counting()));
        // Browsers hash the script after turning its line ends into \n.
        String script = Resources.read("report.js").replace("\r\n", "\n");
        return new Page(
                Report.toolVersion(),
                Summary.of(result),
                !result.findings().isEmpty(),
                !result.problems().isEmpty(),
                Arrays.stream(Severity.values())
                        .map(severity -> new Count(severity.label(), Summary.count(result.findings(), severity)))
                        .toList(),
                byRule.entrySet().stream()
                        .map(rule -> new Count(rule.getKey(), rule.getValue()))
                        .toList(),
                result.problems().stream()
                        .map(problem ->
                                new Failure(Printable.of(problem.path()), HtmlFinding.sentence(problem.message())))
                        .toList(),
                files(result.findings()),
                report.rules().stream()
                        .filter(rule -> byRule.containsKey(rule.id()))
                        .map(rule -> new Help(rule.id(), HtmlFinding.sentence(rule.summary()), RulePage.html(rule)))
                        .toList(),
                Resources.read("report.css"),
                script,
                Base64.getEncoder().encodeToString(Sha256.of(script)));
    }

    private static List<SourceFile> files(List<Finding> findings) {
        Map<String, List<HtmlFinding>> byPath = findings.stream()
                .collect(groupingBy(Finding::path, LinkedHashMap::new, mapping(HtmlFinding::of, toList())));
        return byPath.entrySet().stream()
                .map(file -> new SourceFile(Printable.of(file.getKey()), file.getValue()))
                .toList();
    }
}

package dev.bitlint.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.RuleDescription;
import dev.bitlint.finding.Severity;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A finding as code hosts and CI servers take it. They show nothing but findings, so a file that could not be analysed
 * becomes one too.
 *
 * @param file from the repository root, or absolute if it lies outside
 * @param fingerprint unique in its report, and the same after the code is moved within its file or reformatted
 */
record Alert(Finding finding, URI file, String fingerprint) {
    static final RuleDescription NOT_ANALYSED = new RuleDescription(
            "not-analysed",
            "bitlint could not analyse this file, so it may hold faults that are not reported.",
            "# not-analysed\n\nMend the cause that the message gives, or exclude the file from the scan.\n",
            true);

    static List<Alert> of(Report report) {
        List<Finding> findings = new ArrayList<>(report.result().findings());
        report.result().problems().forEach(problem -> findings.add(asFinding(problem)));
        Function<String, URI> files = filesOf(report);
        Map<String, Integer> copies = new HashMap<>();
        List<Alert> alerts = new ArrayList<>();
        for (Finding finding : findings) {
            URI file = files.apply(finding.path());
            String identity = file + "\n" + finding.rule() + "\n" + code(finding);
            byte[] hash = Sha256.of(identity + "\n" + copies.merge(identity, 1, Integer::sum));
            alerts.add(new Alert(finding, file, HexFormat.of().formatHex(hash, 0, 16)));
        }
        return alerts;
    }

    /** Spells a finding's path as code hosts take it. */
    static Function<String, URI> filesOf(Report report) {
        URI root = folder(report.repositoryRoot());
        URI directory = folder(report.workingDirectory());
        return path -> root.relativize(directory.resolve(encode(path)));
    }

    String path() {
        return file.getPath();
    }

    private static Finding asFinding(Problem problem) {
        Region top = new Region(0, 0, 1, 1, 1, 1);
        return new Finding(
                NOT_ANALYSED.id(),
                Severity.ERROR,
                problem.path(),
                "",
                top,
                List.of(),
                problem.message(),
                List.of(),
                null,
                null);
    }

    /** The code at fault, without white space. */
    private static String code(Finding finding) {
        StringBuilder code = new StringBuilder();
        for (int index = 0; index < finding.lines().size(); index++) {
            Underline span = Underline.of(finding, index);
            code.append(finding.lines().get(index), span.from(), span.to());
        }
        return code.toString().replaceAll("\\s+", "");
    }

    private static URI folder(Path path) {
        String uri = path.toUri().toString();
        return URI.create(uri.endsWith("/") ? uri : uri + "/");
    }

    private static String encode(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }
}

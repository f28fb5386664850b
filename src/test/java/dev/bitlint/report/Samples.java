package dev.bitlint.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bitlint.finding.Edit;
import dev.bitlint.finding.Evidence;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Problem;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.RuleDescription;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import dev.bitlint.finding.Witness;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

/** Findings and reports for the tests of this package. */
final class Samples {
    static final Path ROOT = Path.of("repository").toAbsolutePath();
    static final Problem BROKEN = new Problem("src/Broken.java", "line 3: syntax error");
    static final RuleDescription RULE = new RuleDescription("modulo-on-mask", "Finds `%` by a mask.", """
            # modulo-on-mask

            Finds `%` by a mask.

            ## Example

            ```java
            if (a < b) {
                slot = at % mask;
            }
            ```

            - Use `&`.
            - Or **not**.
            """, true);

    private Samples() {}

    static Finding ring() {
        Finding at = at("src/Ring.java", 11, "        return consumer == «(producer + 1) % indexMask»;");
        return explained(
                at,
                "`indexMask` is a mask, so `%` wraps one slot early",
                List.of("`indexMask` is 2^n - 1 because of line 7: (1 << log2Slots) - 1"),
                witness(
                        new Outcome.Bits(0, 32),
                        new Outcome.Bits(1, 32),
                        false,
                        input("producer", 0),
                        input("indexMask", 1)),
                new Fix(
                        Fix.Kind.REPAIR,
                        "((producer + 1) & indexMask)",
                        List.of(new Edit(at.region(), "((producer + 1) & indexMask)"))));
    }

    static Finding smeared() {
        return explained(
                at("src/Bytes.java", 4, "return high << 8 | «low»;"),
                "`low` is sign-extended",
                List.of(),
                witness(new Outcome.Bits(-128, 32), new Outcome.Bits(128, 32), true, input("low", -128)),
                null);
    }

    static Finding withEvidenceElsewhere() {
        Finding at = at("src/Ring.java", 4, "return «a % m»;");
        Evidence.Location location = new Evidence.Location("src/Sizes.java", new Region(40, 41, 3, 12, 3, 13));
        List<Evidence> reasons = List.of(
                new Evidence("it is 7", location, List.of()),
                new Evidence("where the bits land", null, List.of("a <b", "  ^^")));
        return new Finding(
                at.rule(),
                at.severity(),
                at.path(),
                at.member(),
                at.region(),
                at.lines(),
                at.message(),
                reasons,
                null,
                null);
    }

    /** A bare finding on the part of {@code code} between « and ». */
    static Finding at(String path, int line, String code) {
        String text = code.replace("«", "").replace("»", "");
        int start = code.indexOf('«');
        int end = code.indexOf('»') - 1;
        List<String> lines = text.lines().toList();
        Region region = new Region(start, end, line, start + 1, line + lines.size() - 1, end - text.lastIndexOf('\n'));
        return new Finding(RULE.id(), Severity.ERROR, path, "", region, lines, "wrong", List.of(), null, null);
    }

    static Finding explained(Finding at, String message, List<String> evidence, Witness witness, Fix fix) {
        return new Finding(
                at.rule(),
                at.severity(),
                at.path(),
                at.member(),
                at.region(),
                at.lines(),
                message,
                evidence.stream().map(Evidence::of).toList(),
                witness,
                fix);
    }

    static Witness witness(Outcome actual, Outcome expected, boolean showBits, Witness.Input... inputs) {
        return new Witness(List.of(inputs), actual, expected, showBits, new Witness.Expression(0, 0, "int"));
    }

    static Witness.Input input(String name, long value) {
        return new Witness.Input(name, "int", value);
    }

    static ScanResult result(List<Problem> problems, Finding... findings) {
        return new ScanResult(List.of(findings), problems, 2, ScanResult.LeftOut.NOTHING);
    }

    static Report report(Finding... findings) {
        return report(List.of(), findings);
    }

    /** A scan from the folder {@code module} of a repository. */
    static Report report(List<Problem> problems, Finding... findings) {
        return new Report(result(problems, findings), List.of(RULE), ROOT.resolve("module"), ROOT, false, null);
    }

    static String write(Format format, Report report) {
        return new String(format.render(report), StandardCharsets.UTF_8);
    }

    static JsonNode json(Format format, Report report) throws IOException {
        return json(write(format, report));
    }

    static JsonNode json(String text) throws IOException {
        return new ObjectMapper().readTree(text);
    }

    static Document xml(Report report) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(write(Format.CHECKSTYLE, report))));
    }
}

package dev.bitlint.report;

import static dev.bitlint.report.Samples.at;
import static dev.bitlint.report.Samples.json;
import static dev.bitlint.report.Samples.report;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.bitlint.finding.Severity;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SarifReportTest {
    @Test
    void isValidAgainstTheSchema() throws IOException {
        Schema schema;
        try (InputStream in = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
            schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(in);
        }
        Report full = report(
                        List.of(Samples.BROKEN),
                        Samples.ring(),
                        Samples.withEvidenceElsewhere(),
                        Samples.smeared().withSeverity(Severity.WARNING),
                        at("a b/ü#?%41:.java", 1, "«a\n% m»").withSeverity(Severity.NOTE),
                        at("../../Outside.java", 1, "«a % m»"))
                .withCategory("core");
        JsonNode sarif = json(Format.SARIF, full);
        assertEquals(List.of(), schema.validate(sarif));
        assertEquals(List.of(), schema.validate(json(Format.SARIF, report())));

        ((ObjectNode) sarif.at("/runs/0/results/0")).put("level", "fatal");
        assertFalse(schema.validate(sarif).isEmpty(), "the schema is really applied");
    }

    @Test
    void carriesRuleHelpWitnessAndEdits() throws IOException {
        JsonNode run = json(Format.SARIF, report(Samples.ring())).at("/runs/0");
        JsonNode result = run.at("/results/0");
        JsonNode rule = run.at("/tool/driver/rules").get(result.get("ruleIndex").asInt());
        assertEquals(Samples.RULE.page(), rule.at("/help/markdown").asText());
        assertEquals("1", result.at("/properties/witness/expected").asText());
        assertEquals(json("""
                {"artifactLocation": {"uri": "module/src/Ring.java", "uriBaseId": "%SRCROOT%"},
                 "replacements": [{"deletedRegion": {"startLine": 11, "startColumn": 28, "endLine": 11, "endColumn": 54},
                                   "insertedContent": {"text": "((producer + 1) & indexMask)"}}]}
                """), result.at("/fixes/0/artifactChanges/0"));
    }

    @Test
    void givesPathsAsUrisFromTheRepositoryRoot() throws IOException {
        assertEquals("other/a%20b/%C3%BC%23%2B.java", uri("../other/a b/ü#+.java"));
        assertEquals(Samples.ROOT.resolveSibling("Outside.java"), Path.of(URI.create(uri("../../Outside.java"))));
    }

    @Test
    void namesACategoryOnlyWhenGivenOne() throws IOException {
        String id = "/runs/0/automationDetails/id";
        assertTrue(json(Format.SARIF, report()).at(id).isMissingNode());
        assertEquals(
                "bitlint/core/",
                json(Format.SARIF, report().withCategory("core")).at(id).asText());
    }

    @Test
    void keepsCodeFromBeingReadAsAPlaceholderOrALink() throws IOException {
        Report report = report(Samples.explained(at("A.java", 1, "«a»"), "{0} [here](there)", List.of(), null, null));
        assertEquals(
                "{{0}} \\[here\\](there)",
                json(Format.SARIF, report).at("/runs/0/results/0/message/text").asText());
    }

    private static String uri(String path) throws IOException {
        return json(Format.SARIF, report(at(path, 1, "«a»")))
                .at("/runs/0/results/0/locations/0/physicalLocation/artifactLocation/uri")
                .asText();
    }
}

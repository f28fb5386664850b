package dev.bitlint.report;

import static dev.bitlint.report.Samples.json;
import static dev.bitlint.report.Samples.report;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class EvidenceTest {
    private final Report report = report(Samples.withEvidenceElsewhere());

    @Test
    void textShowsThePlaceAndTheDrawing() throws IOException {
        String text = Samples.write(Format.TEXT, report);
        assertTrue(text.contains("""
                  = it is 7
                    --> src/Sizes.java:3:12
                  = where the bits land
                    | a <b
                    |   ^^
                """), text);
    }

    @Test
    void htmlShowsThePlaceAndTheDrawing() throws IOException {
        Document page = Jsoup.parse(Samples.write(Format.HTML, report));
        assertEquals("src/Sizes.java:3:12", page.select("dd .place").text());
        assertEquals("a <b\n  ^^", page.selectFirst("dd pre.bits").wholeText());
    }

    @Test
    void sarifHasARelatedLocation() throws IOException {
        JsonNode related = json(Format.SARIF, report).at("/runs/0/results/0/relatedLocations");
        assertEquals(json("""
                [{"physicalLocation": {"artifactLocation": {"uri": "module/src/Sizes.java", "uriBaseId": "%SRCROOT%"},
                    "region": {"startLine": 3, "startColumn": 12, "endLine": 3, "endColumn": 13}},
                  "message": {"text": "it is 7"}}]
                """), related);
    }

    @Test
    void jsonKeepsTheSentencesBesideTheReasons() throws IOException {
        JsonNode finding = json(Format.JSON, report).at("/findings/0");
        assertEquals(json("[\"it is 7\", \"where the bits land\"]"), finding.get("evidence"));
        assertEquals(json("""
                [{"text": "it is 7", "path": "src/Sizes.java", "line": 3, "column": 12, "endLine": 3, "endColumn": 13},
                 {"text": "where the bits land", "drawing": ["a <b", "  ^^"]}]
                """), finding.get("reasons"));
    }
}

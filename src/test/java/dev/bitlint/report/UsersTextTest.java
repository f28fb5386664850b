package dev.bitlint.report;

import static dev.bitlint.report.Samples.json;
import static dev.bitlint.report.Samples.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bitlint.finding.Edit;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.finding.Outcome;
import dev.bitlint.finding.Problem;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Source text and file names stay text, whichever field of a report they reach. */
class UsersTextTest {
    private static final String MARKUP = "\"'><img src=x></pre><script>{{x}}&amp;]]><!--";
    private static final String CODES = "\033[2J\0\7\u009b\u202e\u2028\uffff##[error]##vso[task]%0A,line=9";
    private static final String TEXT = MARKUP + CODES + "\n::error::x\r::error::y";
    private static final Problem PROBLEM = new Problem(TEXT, TEXT);
    private static final Finding FINDING = finding();
    private static final Report REPORT = Samples.report(List.of(PROBLEM), FINDING);

    private static Finding finding() {
        Finding at = Samples.at(TEXT, 1, CODES + "«" + MARKUP + "»" + CODES);
        return Samples.explained(
                at,
                TEXT,
                List.of("`" + TEXT + "`"),
                Samples.witness(new Outcome.Throws(TEXT), new Outcome.Completes(), false, Samples.input(TEXT, 1)),
                new Fix(Fix.Kind.REPAIR, TEXT, List.of(new Edit(at.region(), TEXT))));
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void noFormatHoldsAControlCodeOrACommandForTheRunner(Format format) throws IOException {
        String text = write(format, REPORT);
        assertInert(text);
        long commands =
                text.lines().filter(line -> line.strip().startsWith("::")).count();
        assertEquals(format == Format.GITHUB ? 2 : 0, commands);
    }

    @Test
    void aLogLineIsOneLine() {
        for (String line : List.of(LogLine.of(FINDING, Samples.ROOT), LogLine.of(PROBLEM, Samples.ROOT))) {
            assertInert(line);
            assertEquals(1, line.lines().count());
        }
    }

    @Test
    void anAnnotationGainsNoProperty() throws IOException {
        String command = write(Format.GITHUB, REPORT).split("::", 3)[1];
        assertEquals(6, command.split(",", -1).length);
        assertTrue(command.contains("%250A%2Cline=9\\n%3A%3Aerror"), command);
    }

    @Test
    void jsonGivesBackTheExactText() throws IOException {
        JsonNode finding = json(Format.JSON, REPORT).at("/findings/0");
        assertEquals(TEXT, finding.get("path").asText());
        assertEquals(TEXT, finding.at("/fix/edits/0/replacement").asText());
        assertEquals(
                "module/" + TEXT,
                json(Format.GITLAB, REPORT).at("/0/location/path").asText());
        assertEquals(
                "module/" + TEXT,
                URI.create(json(Format.SARIF, REPORT).findValue("uri").asText()).getPath());
    }

    @Test
    void xmlStaysWellFormed() throws Exception {
        NodeList errors = Samples.xml(REPORT).getElementsByTagName("error");
        assertEquals(2, errors.getLength());
        assertEquals(Printable.of(TEXT), ((Element) errors.item(1)).getAttribute("message"));
    }

    @Test
    void htmlGainsNoElement() throws IOException {
        Document page = Jsoup.parse(write(Format.HTML, REPORT));
        assertEquals(0, page.select("img").size());
        assertEquals(1, page.select("script").size());
        assertEquals(MARKUP, page.select(".excerpt mark").text());
        assertEquals(Printable.of(TEXT), page.select(".file h2").text());
    }

    @Test
    void ordinaryTextInAnyScriptIsLeftAlone() {
        String text = "größe 幅 می\u200cخواهم 😀";
        assertEquals(text, Printable.of(text));
        assertEquals("\\uD83D", Printable.of("😀".substring(0, 1)));
    }

    private static void assertInert(String text) {
        assertFalse(text.chars().anyMatch(c -> c != '\n' && Character.isISOControl(c)), text);
        for (String live : List.of("\u202e", "\u2028", "##[", "##vso[")) {
            assertFalse(text.contains(live), text);
        }
    }
}

package dev.bitlint.report;

import static dev.bitlint.report.Samples.report;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Base64;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class HtmlReportTest {
    @Test
    void showsAFindingWithItsRulePage() throws IOException {
        Document page = page(report(Samples.ring()));
        assertEquals(List.of("indexMask", "%"), page.select("article h3 code").eachText());
        assertEquals("(producer + 1) % indexMask", page.select(".excerpt mark").text());
        assertEquals(
                "with producer = 0, indexMask = 1: gives 0, should give 1",
                page.select(".witness").text());
        assertEquals("((producer + 1) & indexMask)", page.select(".fix").text());
        assertEquals(
                "Example",
                page.select(page.select(".meta a").attr("href") + " h2").text());
        assertEquals(
                List.of("All rules", "modulo-on-mask (1)"),
                page.select("option").eachText());
        assertEquals(
                List.of("errors 1", "warnings 0", "notes 0"),
                page.select(".chip").eachText());
    }

    @Test
    void marksTheBitsThatDiffer() throws IOException {
        Document page = page(report(Samples.smeared()));
        assertEquals("11111111 11111111 11111111", page.select(".bits mark").text());
        assertEquals("00000000 00000000 00000000", page.select(".bits ins").text());
    }

    @Test
    void loadsNothingAndAllowsItsOwnScript() throws IOException {
        Document page = page(report(Samples.ring()));
        assertEquals(List.of(), page.select("[src], link, [href]:not([href^=#])"));
        String hash = Base64.getEncoder()
                .encodeToString(Sha256.of(page.expectFirst("script").data()));
        assertTrue(page.select("meta[http-equiv]").attr("content").endsWith("script-src 'sha256-" + hash + "'"));
    }

    @Test
    void doesNotCallAnIncompleteScanClean() throws IOException {
        assertEquals("No findings.", page(report()).select(".empty").text());
        assertEquals(
                "No findings in the files that were analysed.",
                page(report(List.of(Samples.BROKEN))).select(".empty").text());
    }

    private static Document page(Report report) throws IOException {
        return Jsoup.parse(Samples.write(Format.HTML, report));
    }
}

package dev.bitlint.report;

import static dev.bitlint.report.Samples.at;
import static dev.bitlint.report.Samples.json;
import static dev.bitlint.report.Samples.report;
import static dev.bitlint.report.Samples.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bitlint.finding.Severity;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormatTest {
    private static final Report MIXED = report(
            List.of(Samples.BROKEN),
            at("A.java", 2, "x = «a % m»;").withSeverity(Severity.WARNING),
            at("A.java", 5, "«a\n% m»").withSeverity(Severity.NOTE));

    @ParameterizedTest
    @EnumSource(Format.class)
    void namesAFileThatWasNotAnalysed(Format format) throws IOException {
        String text = write(format, report(List.of(Samples.BROKEN)));
        assertTrue(text.contains(Samples.BROKEN.path()) && text.contains(Samples.BROKEN.message()), text);
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "SARIF", "GITHUB", "GITLAB", "CHECKSTYLE"})
    void saysThatAFixIsARepair(Format format) throws IOException {
        String text = write(format, report(Samples.ring()));
        assertTrue(text.contains("repair: ((producer + 1) &"), text);
    }

    @Test
    void writesJson() throws IOException {
        assertEquals(json("""
                {"version": 1, "filesScanned": 2,
                 "findings": [{"rule": "modulo-on-mask", "severity": "error", "path": "src/Ring.java",
                   "line": 11, "column": 28, "endLine": 11, "endColumn": 54,
                   "message": "`indexMask` is a mask, so `%` wraps one slot early",
                   "evidence": ["`indexMask` is 2^n - 1 because of line 7: (1 << log2Slots) - 1"],
                   "reasons": [{"text": "`indexMask` is 2^n - 1 because of line 7: (1 << log2Slots) - 1"}],
                   "witness": {"inputs": {"producer": "0", "indexMask": "1"}, "actual": "0", "expected": "1"},
                   "fix": {"kind": "repair", "edits": [{"line": 11, "column": 28, "endLine": 11, "endColumn": 54,
                     "replacement": "((producer + 1) & indexMask)"}]}}],
                 "problems": [{"path": "src/Broken.java", "message": "line 3: syntax error"}]}
                """), json(Format.JSON, report(List.of(Samples.BROKEN), Samples.ring())));
    }

    @Test
    void writesGitHubAnnotations() throws IOException {
        assertEquals("""
                ::warning file=module/A.java,line=2,endLine=2,col=5,endColumn=10,title=bitlint modulo-on-mask\
                ::module/A.java:2:5: wrong
                ::notice file=module/A.java,line=5,endLine=6,title=bitlint modulo-on-mask::module/A.java:5:1: wrong
                ::error file=module/src/Broken.java,line=1,endLine=1,col=1,endColumn=1,title=bitlint not-analysed\
                ::module/src/Broken.java:1:1: line 3: syntax error
                """, write(Format.GITHUB, MIXED));
        assertTrue(write(Format.GITHUB, report(Samples.ring())).contains("so `%25` wraps one slot early%0A"));
    }

    @Test
    void writesGitLabCodeQuality() throws IOException {
        JsonNode issues = json(Format.GITLAB, MIXED);
        assertEquals(List.of("major", "info", "critical"), issues.findValuesAsText("severity"));
        assertTrue(((ObjectNode) issues.get(1)).remove("fingerprint").asText().matches("[0-9a-f]{32}"));
        assertEquals(json("""
                {"description": "wrong", "check_name": "modulo-on-mask", "severity": "info",
                 "location": {"path": "module/A.java", "lines": {"begin": 5, "end": 6}}}
                """), issues.get(1));
        assertEquals("[]\n", write(Format.GITLAB, report()));
    }

    @Test
    void writesCheckstyleXml() throws IOException {
        assertEquals("""
                <?xml version="1.0" ?>
                <checkstyle version="8.0">
                  <file name="module/A.java">
                    <error line="2" column="5" severity="warning" message="wrong" source="bitlint.modulo-on-mask"/>
                    <error line="5" column="1" severity="info" message="wrong" source="bitlint.modulo-on-mask"/>
                  </file>
                  <file name="module/src/Broken.java">
                    <error line="1" column="1" severity="error" message="line 3: syntax error" \
                source="bitlint.not-analysed"/>
                  </file>
                </checkstyle>
                """, write(Format.CHECKSTYLE, MIXED));
    }
}

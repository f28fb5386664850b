package dev.bitlint.cli;

import static dev.bitlint.cli.Project.RULE;
import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest extends CommandTest {
    private static final String FILE = "bitlint-baseline.json";

    @Test
    void itIsSortedWithOneEntryALine() throws IOException {
        project.write("b/B.java", type("long[] z(int z) { return new long[] {1 << z, 1 << z}; }", bug("größe")));
        project.plant("a \"b\"/A.java");
        project.run("baseline").exits(0).says("accepts 4 findings");
        assertEquals("""
                {
                  "version": 2,
                  "findings": [
                    {"path": "a \\"b\\"/A.java", "member": "Bits#n(int)", "rule": "int-shift-to-long", \
                "severity": "warning", "code": "1<<n", "count": 1},
                    {"path": "b/B.java", "member": "Bits#größe(int)", "rule": "int-shift-to-long", \
                "severity": "warning", "code": "1<<größe", "count": 1},
                    {"path": "b/B.java", "member": "Bits#z(int)", "rule": "int-shift-to-long", \
                "severity": "warning", "code": "1<<z", "count": 2}
                  ]
                }
                """, project.read(FILE));
        project.scan().exits(0).finds().says("4 in the baseline");
        project.scan("--no-baseline").exits(1).says("4 warnings");
    }

    @Test
    void itSurvivesMovedLinesAndReformatting() throws IOException {
        project.plant("A.java");
        project.run("baseline").exits(0);
        project.write(
                "A.java",
                type("", "int other;", "long n(int n) {\r\n\treturn 1 /* one */\r\n\t\t<<n;\r\n}", bug("fresh")));
        project.scan().exits(1).finds("A.java:8");
    }

    @Test
    void aSecondCopyIsNewAndPointsAtTheFirst() throws IOException {
        project.plant("A.java");
        project.run("baseline").exits(0);
        project.write("A.java", type("long n(int n) { long bit = 1 << n;", "return bit > 5 ? bit : 1 << n; }"));
        project.plant("B.java");
        project.scan().exits(1).finds("A.java:3", "B.java:2");
        project.run("scan").prints("here or on line 2");
    }

    @Test
    void longCodeIsShortenedButStillTellsFindingsApart() throws IOException {
        String name = "n".repeat(200);
        String method =
                "long f(int #a, int #b) { return #; }".replace("#a", name + "a").replace("#b", name + "b");
        project.write("A.java", type(method.replace("#", "1 << " + name + "a")));
        project.run("baseline").exits(0);
        assertFalse(project.read(FILE).contains(name));
        project.write("A.java", type(method.replace("#", "1 << " + name + "b")));
        project.scan().finds("A.java:2");
    }

    @Test
    void entriesOfFixedCodeAndDeletedFilesAreStaleAndThenDropped() throws IOException {
        project.plant("a/Fixed.java", "a/Deleted.java", "b/Kept.java");
        project.run("baseline").exits(0);
        project.write("a/Fixed.java", type());
        Files.delete(project.path("a/Deleted.java"));
        project.scan().exits(0).says("2 stale baseline entries");
        assertFalse(project.scan("b").err().contains("stale"));
        project.run("baseline").exits(0).says("accepts 1 finding");
    }

    @Test
    void aPartialScanKeepsWhatItDidNotLookFor() throws IOException {
        project.plant("a/A.java", "b/B.java");
        project.write("b/C.java", type("// bitlint:ignore " + RULE, "int unused;"));
        project.run("baseline").exits(0).says("accepts 3");
        String whole = project.read(FILE);
        for (String flags : List.of(
                "a", "b/B.java", "--exclude b", "--only " + RULE, "--disable " + RULE, "--only unused-suppression")) {
            project.run(("baseline " + flags).split(" ", -1)).exits(0);
            assertEquals(whole, project.read(FILE), flags);
            assertFalse(project.scan(flags.split(" ", -1)).err().contains("stale"), flags);
        }
        project.write("b/B.java", "class {");
        project.run("baseline").exits(3).says("b/B.java");
        assertEquals(whole, project.read(FILE));
    }

    @Test
    void aScanWithOneRuleKeepsAnothersEntries() throws IOException {
        project.write("A.java", type(bug("n"), "boolean none(long bits) { return Long.bitCount(bits) == 0; }"));
        project.run("baseline", "--only", "count-for-empty").exits(0).says("accepts 1");
        project.scan().finds("A.java:2");
        project.run("baseline", "--only", RULE).exits(0).says("accepts 2");
        project.scan().finds();
    }

    @Test
    void itMeansTheSameFromAnyFolder() throws IOException {
        project.plant("a/A.java", "b/B.java");
        project.run("baseline", "a").exits(0);
        project.in("b").run("baseline").exits(0).says("Wrote ../" + FILE);
        project.scan().exits(0).says("2 in the baseline");
        project.in("a").scan(".", "../b").exits(0).says("2 in the baseline");
        new Project(project.folder().getParent()).scan("project").exits(0);
    }

    @Test
    void itCanLiveElsewhere() throws IOException {
        project.plant("src/A.java");
        project.run("baseline", "--baseline", "ci/known.json").exits(0);
        project.scan().exits(1);
        project.scan("--baseline", "ci/known.json").exits(0);
        project.in("src").scan("--baseline", "../ci/known.json").exits(0);
    }

    @Test
    void itIsReadAsEditorsAndMergesLeaveIt() throws IOException {
        project.write("A.java", type(bug("n"), bug("n").replace("long n", "long copy")));
        String entry =
                "{\"count\": 1, \"code\": \"1<<n\", \"why\": [], \"rule\": \"" + RULE + "\", \"path\": \"A.java\"}";
        project.write(FILE, "\uFEFF{\"findings\": [\r\n" + entry + ",\r\n" + entry + "],\r\n\"version\": 1}");
        project.scan().finds("A.java:3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "\"\" | damaged",
                "[] | damaged",
                "{'version': 1, 'findings': [ | damaged",
                "{'version': 1, 'findings': [;<<<<<<< HEAD;]} | json:2: the baseline is damaged",
                "{'version': 1, 'findings': []} {} | damaged",
                "{'version': 1} | no `findings`",
                "{'findings': []} | no `version`",
                "{'version': 1, 'findings': [{'path': 'A.java'}]} | no `rule`",
                "{'version': 1, 'findings': [{'path': 'A', 'rule': 'r', 'code': 'c', 'count': -1}]} | count",
                "{'findings': {}, 'version': 3} | has version 3",
                "{'version': 2, 'findings': [{'path': 'A', 'member': '', 'rule': 'r', 'severity': 'x'}]} | severity"
            })
    void aDamagedOrNewerFileIsRefusedAndKept(String content, String message) throws IOException {
        project.plant("A.java");
        String text = content.replace('\'', '"').replace(';', '\n');
        project.write(FILE, text);
        project.scan().exits(2).says(FILE).says(message);
        project.run("baseline").exits(2).says(message);
        assertEquals(text, project.read(FILE));
    }
}

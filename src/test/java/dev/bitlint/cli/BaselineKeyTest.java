package dev.bitlint.cli;

import static dev.bitlint.cli.Project.RULE;
import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** Which finding an entry of the baseline stands for. */
class BaselineKeyTest extends CommandTest {
    private static final String FILE = "bitlint-baseline.json";
    private static final String COPY = bug("n").replace("long n", "long copy");
    private static final String OLD_CODE =
            type(bug("n"), COPY, "boolean none(long bits) { return Long.bitCount(bits) == 0; }");

    /** As the last release to write version 1 wrote it for {@link #OLD_CODE}. */
    private static final String VERSION_1 = """
            {
              "version": 1,
              "findings": [
                {"path": "src/Bits.java", "rule": "count-for-empty", "code": "Long.bitCount(bits)==0", "count": 1},
                {"path": "src/Bits.java", "rule": "int-shift-to-long", "code": "1<<n", "count": 2}
              ]
            }
            """;

    @Test
    void aStaleEntryAcceptsNothingInAnotherMember() throws IOException {
        project.plant("A.java");
        project.run("baseline").exits(0);
        project.write("A.java", type(bug("n").replace("1 <<", "1L <<"), COPY, bug("n").replace("(int", "(short")));
        project.scan().exits(1).finds("A.java:3", "A.java:4").says("1 stale");
    }

    @Test
    void aCopyInAnotherMemberIsTheNewOneWhereverItStands() throws IOException {
        project.plant("A.java");
        project.run("baseline").exits(0);
        project.write("A.java", type(COPY, bug("n")));
        project.scan().finds("A.java:2");
    }

    @Test
    void anEntryAcceptsItsSeverityAndQuieterOnes() throws IOException {
        String warning = type("public int n;", "long a(long w) { return w | 5 << n; }");
        String error = warning.replace("public int n;", "static final int n = 30;");
        project.write("A.java", warning);
        project.run("baseline").says("1 warning");
        project.write("A.java", error);
        project.run("scan").exits(1).says("1 error").prints("accepts this code only as a warning");
        project.run("baseline").says("accepts 1 finding");
        project.write("A.java", warning);
        project.scan().exits(0).finds();
    }

    @Test
    void aConfiguredSeverityChangesNoEntry() throws IOException {
        project.plant("A.java");
        project.run("baseline").exits(0);
        project.write("bitlint.toml", "[rules]\n" + RULE + " = \"error\"");
        project.scan().exits(0).says("1 in the baseline");
    }

    @Test
    void aMemberIsSpeltTheSameWhetherOrNotItsTypesAreKnown() throws IOException {
        project.write(
                "src/A.java",
                "import lib.Buf; "
                        + type(
                                "<T extends Buf> long f(T c, Buf a, Buf.In[] b, java.util.List<Buf> d, lib.Buf e, int n) {",
                                "return 1 << n; }"));
        project.run("baseline").says("accepts 1 finding");
        project.write("src/lib/Buf.java", "package lib; public class Buf { public static class In {} }");
        project.scan().finds().says("1 in the baseline");
    }

    @Test
    void aMovedFileKeepsItsEntriesAndNoMore() throws IOException {
        project.write("a/Bits.java", "package a; " + type(bug("n")));
        project.run("baseline").exits(0);
        Files.delete(project.path("a/Bits.java"));
        project.write("b/Bits.java", "package b; " + type(bug("n"), COPY));
        assertFalse(project.scan().finds("b/Bits.java:3").err().contains("stale"));
        project.scan("b/Bits.java").finds("b/Bits.java:3");
        project.write("c/Bits.java", "package c; " + type(bug("n")));
        project.scan().finds("b/Bits.java:3", "c/Bits.java:2");
        project.run("baseline", "--only", "count-for-empty").says("accepts 1 finding");
        project.run("baseline", "b").says("accepts 2 findings");
        assertFalse(project.read(FILE).contains("a/Bits.java"));
    }

    @Test
    void aRenamedClassIsFollowedOnlyWithAllItsFindings() throws IOException {
        project.write("Bits.java", type(bug("n"), bug("m")));
        project.run("baseline").exits(0);
        Files.delete(project.path("Bits.java"));
        project.write("Flags.java", type(bug("n"), bug("m")).replace("Bits", "Flags"));
        project.scan().exits(0).says("2 in the baseline");
        project.write("Flags.java", type(bug("n")).replace("Bits", "Flags"));
        project.scan().finds("Flags.java:2");
    }

    @Test
    void aVersion1FileWorksUnchanged() throws IOException {
        project.write("src/Bits.java", OLD_CODE);
        project.write(FILE, VERSION_1);
        project.scan().exits(0).finds().says("3 in the baseline");
        project.write("src/Bits.java", OLD_CODE.replace("\n}", "\n" + COPY.replace("copy", "third") + "\n}"));
        project.scan().finds("src/Bits.java:5");
        project.write("src/Bits.java", OLD_CODE.replace(COPY, COPY.replace("<< n", "<< n + 1")));
        project.scan().finds("src/Bits.java:3");
        assertEquals(VERSION_1, project.read(FILE));
    }

    @Test
    void aVersion1EntryStillFitsIfItsRuleUnderlinedMore() throws IOException {
        project.write("src/Bits.java", OLD_CODE);
        project.write(FILE, VERSION_1.replace("1<<n", "return 1<<n;"));
        project.scan().finds().says("3 in the baseline");
    }

    @Test
    void anUpdateKeepsTheVersion1EntriesThatItDidNotLookFor() throws IOException {
        project.write("src/Bits.java", OLD_CODE);
        project.write(FILE, VERSION_1);
        project.plant("other/A.java");
        project.run("baseline", "other").says("accepts 4");
        project.scan().finds();
        project.run("baseline").says("accepts 4");
        assertTrue(project.read(FILE).contains("Bits#copy(int)"));
    }
}

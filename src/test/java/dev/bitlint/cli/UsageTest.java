package dev.bitlint.cli;

import static dev.bitlint.cli.Project.RULE;
import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.scan.settings.RuleCatalog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest extends CommandTest {
    @Test
    void theReportGoesToStandardOutputAndTheSummaryToStandardError() throws IOException {
        project.plant("src/Bits.java");
        Project.Result result =
                project.run("scan").exits(1).prints("src/Bits.java:2:24").prints("return 1 << n;");
        assertEquals("1 warning in 1 file", result.err().strip());
        assertFalse(result.out().contains("\033"));
    }

    @ParameterizedTest
    @CsvSource({"error,0", "warning,1", "note,1", "never,0"})
    void failOnSetsTheExitCodeAndHidesNothing(String level, int exit) throws IOException {
        project.plant("Bits.java");
        project.scan("--fail-on", level).exits(exit).finds("Bits.java:2");
    }

    @Test
    void aBrokenFileWinsOverFindingsAndTheRestIsReported() throws IOException {
        project.plant("Good.java");
        project.write("Merge.java", type("<<<<<<< HEAD", "int a;", "=======", "int b;", ">>>>>>> other"));
        Project.Result result =
                project.scan("--fail-on", "never").exits(3).finds("Good.java:2").says("Merge.java");
        assertEquals("Merge.java", result.json().at("/problems/0/path").asText());
        assertEquals(2, result.json().get("filesScanned").asInt());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "scan nowhere | cannot scan nowhere: no such file or folder",
                "scan Bits.java nowhere | cannot scan nowhere",
                "scan docs | no Java file in docs",
                "scan docs/notes.txt | no Java file in docs/notes.txt",
                "scan --only int-shift-to-lung | did you mean `int-shift-to-long`?",
                "fix --disable IntShiftToLong | did you mean `int-shift-to-long`?",
                "baseline --enable zzz | `bitlint rules` lists them all",
                "explain shift-to-long | did you mean `int-shift-to-long`?",
                "explain | RULE",
                "scan --format sariff | did you mean `sarif`?",
                "scan --format pdf | choose from text, concise, json",
                "scan --fail-on loud | choose from error, warning, note, never",
                "scan --encoding klingon | unknown encoding `klingon`",
                "scan --threads 0 | --threads must be 1 or more",
                "scan --threads many | --threads",
                "scan --release 0 | --release",
                "scan --exclude [a | `[a` is not a glob",
                "scan --config none.toml | cannot read none.toml: no such file",
                "scan --baseline none.json | cannot read the baseline none.json",
                "scan --report sarif | FORMAT=FILE",
                "scan --output Bits.java | will not write a report over",
                "scan --output docs | it is a folder",
                "scan --output a --report json=./a | two reports",
                "scan --output docs/notes.txt/a.json | cannot write the report docs/notes.txt/a.json",
                "scan --formt json | --format",
                "scan --release eight | --release",
                "sacn | did you mean `scan`?",
                "docs | `bitlint scan docs`",
                "lint | choose from scan, fix",
                "help lint | unknown command `lint`"
            })
    void wrongUsageIsExitTwoWithItsCause(String command, String message) throws IOException {
        project.plant("Bits.java");
        project.write("docs/notes.txt", "");
        assertEquals(
                "", project.run(command.split(" ", -1)).exits(2).says(message).out());
        assertEquals(type(bug("n")), project.read("Bits.java"));
    }

    @Test
    void onlyVerboseGivesAStackTrace() {
        assertTrue(project.run("scan", "nowhere", "--verbose").err().contains("at dev.bitlint"));
    }

    @Test
    void oneScanWritesSeveralReports() throws IOException {
        project.plant("Bits.java");
        project.run("scan", "--report", "sarif=out/a=b.sarif", "--report", "checkstyle=out/c.xml")
                .exits(1)
                .prints("warning[");
        assertTrue(project.read("out/a=b.sarif").contains("\"ruleId\": \"" + RULE + "\""));
        assertTrue(project.read("out/c.xml").contains("<checkstyle"));

        assertEquals("", project.scan("--output", "out/r.json").exits(1).out());
        assertEquals(project.scan().out(), project.read("out/r.json"));
        assertEquals(project.scan().out(), project.scan("--output", "-").out());
    }

    @Test
    void rulesAreListedAndExplained() {
        for (String id : RuleCatalog.builtIn().ids()) {
            project.run("rules").exits(0).prints(id + "  ");
            project.run("explain", id).exits(0).prints(id).prints("What it reports");
        }
    }

    @Test
    void helpAndVersion() {
        project.run("--help").exits(0).prints("baseline");
        project.run("fix", "-h").exits(0).prints("--repair");
        project.run("help").exits(0).prints("baseline");
        project.run("help", "fix").exits(0).prints("--repair");
        project.run("--version").exits(0).prints("bitlint 0");
        project.run().exits(2).says("Usage: bitlint");
    }

    @Test
    void aReleaseMayBeSpelledAsOldBuildsDo() throws IOException {
        project.write("Bits.java", type("int _;", bug("n")));
        project.scan("--release", "1.8").exits(1).finds("Bits.java:3");
    }

    @Test
    void theEncodingIsTheUsersToName() throws IOException {
        Files.writeString(project.path("Bits.java"), type(bug("größe")), StandardCharsets.UTF_16);
        project.scan().exits(3).says("--encoding");
        project.scan("--encoding", "UTF-16").exits(1).finds("Bits.java:2");
    }

    @Test
    void fixExitsAsAScanOfItsResultWould() throws IOException {
        project.plant("Bits.java");
        project.run("fix").exits(1).prints("warning[").says("--repair");
        project.run("fix", "--diff").exits(0);
        project.run("fix", "--diff", "--repair").exits(1).prints("+long n(int n) { return 1L << n; }");
        assertEquals(type(bug("n")), project.read("Bits.java"));

        project.run("fix", "--repair").exits(0).says("Applied 1 fix in 1 file").says("Remaining: No findings");
        assertEquals(type("long n(int n) { return 1L << n; }"), project.read("Bits.java"));

        project.write("Broken.java", "class {");
        project.run("fix").exits(3).says("Broken.java");
        project.run("fix", "--diff").exits(3);
    }

    @Test
    void aLongScanOnATerminalShowsABarAndThenClearsIt() {
        assertTrue(progress(true).matches("(?s)\r\033\\[\\?7lScanning.* 1/3 .*\033\\[\\?7h\r\033\\[K"), progress(true));
        assertEquals("", progress(false));
    }

    private String progress(boolean interactive) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Shell shell = new Shell(
                project.folder(),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                false,
                interactive,
                null);
        try (TerminalProgress progress = new TerminalProgress(shell, false, 0)) {
            progress.advanced(1, 3);
        }
        return err.toString(StandardCharsets.UTF_8);
    }
}

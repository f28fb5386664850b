package dev.bitlint.cli;

import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The flags that users of other linters reach for. */
class HabitsTest extends CommandTest {
    private static final String SCAN = "$JAVA $BITLINT scan --format json ";

    @Test
    void conciseIsOneLineAFinding() throws IOException {
        project.plant("A.java", "::B.java");
        assertEquals(
                List.of("./::B.java:2:24: warning[int-shift-to-long]", "A.java:2:24: warning[int-shift-to-long]"),
                project.run("scan", "--format", "concise")
                        .exits(1)
                        .out()
                        .lines()
                        .map(line -> line.substring(0, line.indexOf(']') + 1))
                        .toList());
    }

    @Test
    void statisticsTakeThePlaceOfTheFindings() throws IOException {
        project.plant("A.java", "b/B.java");
        assertEquals(
                "2  int-shift-to-long  2 warnings; 2 with a fix\n",
                project.run("scan", "--statistics").exits(1).out());
        project.run("scan", "--statistics", "--format", "json").exits(2).says("--output");
    }

    @Test
    void quietLeavesOnlyFindingsAndProblems() throws IOException {
        project.plant("A.java");
        assertEquals(
                "", project.run("scan", "--quiet").exits(1).prints("A.java:2").err());
        project.write("B.java", "class {");
        project.run("scan", "-q").exits(3).says("B.java");
    }

    @Test
    void colourCanBeForced() throws IOException {
        project.plant("A.java");
        project.run("scan", "--color", "always").prints("\033[");
        assertFalse(project.run("scan", "--color", "never").out().contains("\033["));
        project.run("scan", "--color", "alway").exits(2).says("always");
    }

    @Test
    void standardInputStandsForAFileAndSeesItsNeighbours() throws IOException {
        project.write("p/Sizes.java", "package p; class Sizes { static final int FAR = 40; }");
        project.write("p/Old.java", "package p; class Old {}");
        for (String name : List.of("Old", "New")) {
            project.pipe(
                            "package p; class " + name + " { int f(int x) { return x << Sizes.FAR; } }",
                            "scan",
                            "--format",
                            "json",
                            "--stdin-filename",
                            "p/" + name + ".java",
                            "-")
                    .exits(1)
                    .finds("p/" + name + ".java:1 shift-out-of-range");
        }
        project.pipe(type(bug("n")), "scan", "--format", "json", "-").finds("stdin.java:2");
        project.pipe("class {", "scan", "--stdin-filename", "no/such/A.java", "-")
                .exits(3);
        project.run("scan", "--stdin-filename", "A.java").exits(2).says("needs the path -");
        project.run("fix", "-").exits(2).says("only `scan`");
    }

    @Test
    void stagedReadsTheIndexAndNotTheWorkTree() throws Exception {
        project.plant("old/Committed.java");
        project.shell("git init -q . && git add . && git commit -qm first").exits(0);
        project.plant("a/Mended.java", "b/Deleted.java");
        project.write("c/Spoilt.java", type());
        project.shell("git add .").exits(0);
        project.write("a/Mended.java", type());
        Files.delete(project.path("b/Deleted.java"));
        project.plant("c/Spoilt.java", "d/Untracked.java");
        project.shell(SCAN + "--staged").exits(1).finds("a/Mended.java:2", "b/Deleted.java:2");
        project.shell(SCAN + "--staged --since HEAD a").exits(1).finds("a/Mended.java:2");
        project.shell("git commit -qm second && " + SCAN + "--staged").exits(0).finds();
    }

    @Test
    void stagedPassesWhereThereIsNoJavaFile() throws Exception {
        project.write("notes.txt", "");
        project.shell("git init -q . && git add .").exits(0);
        project.shell(SCAN + "--staged --since HEAD").exits(0).finds();
        project.shell(SCAN + "--staged missing").exits(2);
        project.plant("Last.java");
        project.shell("git add . && git commit -qm first && git rm -q Last.java")
                .exits(0);
        project.shell(SCAN + "--staged --since HEAD").exits(0).finds();
    }

    @Test
    void whatGitIgnoresIsLeftOutUnlessNamed() throws Exception {
        project.plant("scratch/A.java", "scratch/deep/B.java", "src/Local.java", "src/kept/Local.java", "src/C.java");
        project.write(".gitignore", "scratch/\nLocal.java\n");
        project.shell("git init -q . && git add -f src/kept").exits(0);
        project.shell(SCAN).finds("src/C.java:2", "src/kept/Local.java:2").says("3 files ignored by git");
        project.shell(SCAN + "scratch/deep src/Local.java").finds("scratch/deep/B.java:2", "src/Local.java:2");
    }
}

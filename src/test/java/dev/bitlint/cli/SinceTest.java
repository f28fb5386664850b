package dev.bitlint.cli;

import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SinceTest extends CommandTest {
    private static final String OLD = type(bug("a"), bug("b"), bug("c"), bug("d"));

    @BeforeEach
    void branchOff() throws Exception {
        project.write("src/Old.java", OLD);
        project.write(".gitignore", "ignored\n");
        git("git init -q -b main && git add . && git commit -qm old && git checkout -qb work");
    }

    @Test
    void nothingChangedIsClean() throws IOException {
        project.scan("--since", "main").exits(0).finds();
    }

    @Test
    void committedStagedEditedAndUntrackedCodeAllCounts() throws Exception {
        project.plant("src/Committed.java", "src/Staged.java", "src/new folder/Untracked.java", "ignored/Bits.java");
        git("git add src/Committed.java && git commit -qm new && git add src/Staged.java");
        project.write("src/Old.java", type(bug("first"), bug("a"), bug("b") + " // touched", bug("d")));
        project.scan("--since", "main")
                .exits(1)
                .finds(
                        "src/Committed.java:2",
                        "src/Old.java:2",
                        "src/Old.java:4",
                        "src/Staged.java:2",
                        "src/new folder/Untracked.java:2");
        project.in("src")
                .scan("--since", "HEAD", "Committed.java", "Staged.java")
                .finds("Staged.java:2");
    }

    @Test
    void whatTheOtherBranchDidSinceDoesNotCount() throws Exception {
        git(
                "git checkout -q main && echo 'class Bits {}' > src/Old.java && git commit -qam mend && git checkout -q work");
        project.scan("--since", "main").exits(0);
    }

    @Test
    void aRenamedFileKeepsItsOldLines() throws Exception {
        git("git config diff.renames false && git mv src/Old.java 'src/New name.java'");
        project.write("src/New name.java", OLD.replace("\n}", "\n" + bug("e") + "\n}"));
        project.scan("--since", "main").finds("src/New name.java:6");
    }

    @Test
    void anEditElsewhereThatBringsAFindingAboutShowsIt() throws Exception {
        String sizes = "class Sizes { static final int SHIFT = %d; }";
        project.write("src/Sizes.java", sizes.formatted(3));
        project.write("src/Broken.java", "class {");
        project.write(
                "src/User.java",
                "class User {\nstatic final int OWN = 3;\nint f(int x) { return x << Sizes.SHIFT; }\n"
                        + "int g(int x) { return x << OWN; }\n" + bug("old") + "\n}");
        git("git add . && git commit -qm sizes");
        project.write("src/Sizes.java", sizes.formatted(4));
        project.scan("--since", "HEAD").exits(0).finds();
        project.write("src/Sizes.java", sizes.formatted(40));
        project.scan("--since", "HEAD").exits(1).finds("src/User.java:3 shift-out-of-range");
        project.write("src/User.java", project.read("src/User.java").replace("OWN = 3;", "\nOWN = 33;"));
        project.scan("--since", "HEAD")
                .finds("src/User.java:4 shift-out-of-range", "src/User.java:5 shift-out-of-range");
    }

    @Test
    void soDoesAFileThatIsAddedOrDeleted() throws Exception {
        String caller = "class %s { long f() { return Bit.bit(%d); } }";
        project.write("src/Bit.java", "class Bit { static long bit(int n) { return 1 << n; } }");
        project.write("src/Low.java", caller.formatted("Low", 3));
        git("git add . && git commit -qm callers");
        project.write("src/High.java", caller.formatted("High", 40));
        project.scan("--since", "HEAD").finds("src/Bit.java:1");
        git("rm src/High.java src/Low.java");
        project.scan("--since", "HEAD").finds("src/Bit.java:1");
    }

    @Test
    void fixingWhatWasBroughtAboutLeavesTheFilesOlderFindings() throws Exception {
        String sizes = "class Sizes { static final int SHIFT = %d; }";
        project.write("src/Sizes.java", sizes.formatted(3));
        project.write("src/User.java", "class User {\nlong f() { return 1 << Sizes.SHIFT; }\n" + bug("old") + "\n}");
        git("git add . && git commit -qm sizes");
        project.write("src/Sizes.java", sizes.formatted(40));
        project.run("fix", "--repair", "--since", "HEAD").exits(0);
        assertEquals(
                "class User {\nlong f() { return 1L << Sizes.SHIFT; }\n" + bug("old") + "\n}",
                project.read("src/User.java"));
    }

    @Test
    void lineEndsAloneAreNoChange() throws IOException {
        project.write("src/Old.java", OLD.replace("\n", "\r\n"));
        project.scan("--since", "main").exits(0);
    }

    @Test
    void theEncodingOfTheWorkTreeIsNoChange() throws Exception {
        String text = OLD.replace("; }", "; } // größe $Id$");
        project.write(".gitattributes", "*.java ident working-tree-encoding=UTF-16\n");
        Files.writeString(project.path("src/Old.java"), text, UTF_16);
        git("git add . && git commit -qm wide && rm src/Old.java && git checkout -q src");
        String checkedOut = Files.readString(project.path("src/Old.java"), UTF_16);
        Files.writeString(project.path("src/Old.java"), checkedOut.replace("long b", "long edited"), UTF_16);
        project.scan("--since", "HEAD", "--encoding", "UTF-16").finds("src/Old.java:3");
    }

    @Test
    void whatAFilterChangesIsNoChangeOnceTheFileIsStaged() throws Exception {
        useFilter("s/PUBLIC/SECRET/", "s/SECRET/PUBLIC/");
        project.scan("--since", "HEAD").exits(0).finds();
        project.write("src/Old.java", project.read("src/Old.java").replace("long b", "long edited"));
        git("git add src");
        project.scan("--since", "HEAD").finds("src/Old.java:3");
        project.write("src/Old.java", project.read("src/Old.java").replace("long c", "long x"));
        project.scan("--since", "HEAD").exits(1).prints("\"line\": 4");
    }

    @Test
    void whatAFilterDoesToWhiteSpaceIsNoChange() throws Exception {
        useFilter("s/^long/  long/", "s/^  long/long/");
        project.write("src/Old.java", project.read("src/Old.java").replace("long b", "long edited"));
        project.scan("--since", "HEAD").finds("src/Old.java:3");
    }

    @Test
    void noCommandThatTheRepositoryNamesIsRun() throws Exception {
        project.write(".gitattributes", "* filter=Tool diff=tool\n");
        project.write(".git/hooks/post-index-change", "#!/bin/sh\ntouch '" + project.path("marker") + "'\n");
        project.chmod(".git/hooks/post-index-change", "rwxr-xr-x");
        git("for key in filter.Tool.clean filter.Tool.smudge filter.Tool.process diff.tool.textconv diff.external"
                + " core.fsmonitor; do git config $key \"$PWD/.git/hooks/post-index-change\"; done;"
                + " git config filter.Tool.required true; touch -t 200001010000 .gitignore");
        project.write("src/Old.java", OLD.replace("long b", "long edited"));
        project.scan("--since", "main").finds("src/Old.java:3");
        assertFalse(Files.exists(project.path("marker")));
    }

    @Test
    void aPartialCloneIsNotFetchedInto() throws Exception {
        project.write("src/Old.java", OLD.replace("long b", "long edited"));
        git("git commit -qam edit && git config uploadpack.allowFilter true"
                + " && git clone -q --filter=blob:none \"file://$PWD\" ../partial");
        Project clone = project.in("../partial");
        clone.scan("--since", "origin/main").exits(2).says("git diff --stat --merge-base");
        clone.shell("env -u GIT_NO_LAZY_FETCH git diff --stat --merge-base origin/main")
                .exits(0);
        clone.scan("--since", "origin/main").exits(1);
    }

    @Test
    void aReindentedFileHasChangedThroughout() throws Exception {
        project.write("src/Old.java", OLD.indent(2));
        project.scan("--since", "main").says("4 warnings");
    }

    private void useFilter(String smudge, String clean) throws Exception {
        project.write("src/Old.java", OLD.replace("; }", "; } // PUBLIC"));
        project.write(".gitattributes", "*.java filter=team\n");
        git("git add . && git commit -qm filter && git config filter.team.smudge \"sed '" + smudge
                + "'\" && git config filter.team.clean \"sed '" + clean
                + "'\" && rm src/Old.java && git checkout -q src");
    }

    @Test
    void losingALineChangesTheFindingAroundIt() throws Exception {
        project.write("src/Old.java", type("long a(int n) { return 1 << (n", "& 7", "); }"));
        git("git commit -qam masked");
        project.write("src/Old.java", type("long a(int n) { return 1 << (n", "); }"));
        project.scan("--since", "HEAD").finds("src/Old.java:2");
    }

    @Test
    void aCopyAboveABaselinedBugIsTheNewOne() throws IOException {
        project.run("baseline").exits(0);
        project.write(
                "src/Old.java", type(bug("d").replace("long d", "long copy"), bug("a"), bug("b"), bug("c"), bug("d")));
        project.scan("--since", "main").exits(1).finds("src/Old.java:2");
    }

    @Test
    void fixTouchesOnlyChangedLines() throws IOException {
        project.write("src/Old.java", OLD.replace("\n}", "\n" + bug("e") + "\n}"));
        project.run("fix", "--repair", "--since", "main").exits(0);
        assertEquals(
                OLD.replace("\n}", "\n" + bug("e").replace("1 <<", "1L <<") + "\n}"), project.read("src/Old.java"));
    }

    @Test
    void theRepositoryIsTheOneThatHoldsThePath() throws Exception {
        project.plant("../fresh/Bits.java");
        git("git init -q ../fresh");
        project.scan("--since", "HEAD", "../fresh").finds("../fresh/Bits.java:2");
    }

    @Test
    void aShallowCloneOrAnUnknownRefSaysWhatToDo() throws Exception {
        project.scan("--since", "mian").exits(2).says("no commit `mian`").says("fetch");
        git(
                "git commit -q --allow-empty -m more && git clone -q --depth 1 --no-single-branch \"file://$PWD\" ../shallow");
        project.in("../shallow").scan("--since", "origin/main").exits(2).says("git fetch --unshallow");
        project.in("../shallow").scan("--since", "HEAD~1").exits(2).says("git fetch --unshallow");
    }

    @Test
    void aFolderThatGitDoesNotKnowIsAnError() throws Exception {
        git("rm -rf .git");
        project.scan("--since", "main").exits(2).says("git repository");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--output=marker",
                "--all",
                "main; touch marker",
                "$(touch marker)",
                "`touch marker`",
                "^main",
                ""
            })
    void aRefIsNeverAnOptionOrACommand(String ref) {
        project.scan("--since=" + ref).exits(2);
        assertFalse(Files.exists(project.path("marker")));
    }

    private void git(String script) throws Exception {
        project.shell(script).exits(0);
    }
}

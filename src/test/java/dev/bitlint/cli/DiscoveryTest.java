package dev.bitlint.cli;

import static dev.bitlint.cli.Project.bug;
import static dev.bitlint.cli.Project.type;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.Scan;
import dev.bitlint.scan.settings.Progress;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class DiscoveryTest extends CommandTest {
    private static final String SIZES =
            "package core; public class Sizes { public static int small(int n) { return n & 7; } }";
    private static final String USES_SIZES =
            "package app; " + type("long f(int n) { return 1 << core.Sizes.small(n); }", bug("n"));

    @Test
    void overlappingArgumentsScanAFileOnce() throws IOException {
        project.plant("src/my code/Bits.java");
        project.scan(
                        "src",
                        ".",
                        "src/my code/Bits.java",
                        "./src/../src",
                        project.path("src").toString())
                .finds("src/my code/Bits.java:2")
                .says("in 1 file");
    }

    @Test
    void symlinksAreFollowedButNeverInALoopOrTwice() throws IOException {
        project.plant("src/z/Bits.java", "common/Other.java", "unasked/Third.java");
        link("src/z/loop", "..");
        link("src/up", "..");
        link("src/self", "self");
        link("src/alias", "z");
        link("src/Alias.java", "z/Bits.java");
        link("src/common", "../common");
        link("common/back", "../src");
        project.scan("src").exits(1).finds("src/common/Other.java:2", "src/z/Bits.java:2");
    }

    @Test
    void aDetourThroughASymlinkGivesTheUsualPaths() throws IOException {
        project.plant("src/Bits.java");
        link("../detour", "project");
        project.scan(project.path("../detour/src").toString()).finds("src/Bits.java:2");
    }

    @Test
    void whatCannotBeReadIsNamed() throws Exception {
        project.plant("Good.java");
        link("Dangling.java", "nowhere");
        project.shell("mkfifo Pipe.java").exits(0);
        project.scan()
                .exits(3)
                .finds("Good.java:2")
                .says("Dangling.java: cannot be read")
                .says("Pipe.java: not a regular file");
        project.scan("--exclude", "{Dangling,Pipe}.java").exits(1);
    }

    @Test
    void aFileOrFolderWithoutPermissionIsNamed() throws IOException {
        project.plant("Good.java", "Secret.java", "closed/Bits.java");
        project.chmod("Secret.java", "---------");
        assumeFalse(Files.isReadable(project.path("Secret.java")), "root reads anything");
        project.chmod("closed", "---------");
        project.scan()
                .exits(3)
                .finds("Good.java:2")
                .says("Secret.java")
                .says("closed: cannot be read: permission denied");
    }

    @Test
    void aFileThatVanishesDuringTheScanIsNamed() throws IOException {
        project.write("A.java", "class {");
        project.plant("B.java", "Z.java");
        Progress deleteTheLast = new Progress() {
            @Override
            public void advanced(int done, int total) {}

            @Override
            public boolean isCancelled() {
                project.path("Z.java").toFile().delete();
                return false;
            }
        };
        ScanResult result = Scan.run(
                Settings.in(project.folder()).threads(1).progress(deleteTheLast).build());
        assertEquals(
                List.of("A.java", "Z.java"),
                result.problems().stream().map(Problem::path).toList());
        assertEquals(1, result.findings().size());
    }

    @Test
    void toolsOwnFilesAreNotSources() throws IOException {
        project.plant(".ci/Tool.java", "node_modules/x/Bits.java", ".gradle/Bits.java");
        project.write("._Tool.java", "\0\5\26\7");
        link(".#Tool.java", "someone@host.42");
        project.scan().exits(1).finds(".ci/Tool.java:2");
    }

    @Test
    void buildOutputIsCountedAndLeftOutUnlessNamed() throws IOException {
        project.write("pom.xml", "");
        project.write("app/build.gradle", "");
        project.plant(
                "target/copy/A.java",
                "app/build/tmp/B.java",
                "lib/build/generated/C.java",
                "src/generated/java/D.java");
        project.scan().exits(0).says("3 files of build output").says("1 generated file");
        project.scan("target/copy/A.java").finds("target/copy/A.java:2");
        project.scan(".", "target").finds("target/copy/A.java:2");
        project.scan("target/copy", ".").finds("target/copy/A.java:2");
        project.in("app/build").scan().finds("tmp/B.java:2");
        project.scan("--include-generated").says("4 warnings");
    }

    @Test
    void packagesAndModulesCalledBuildOrTargetAreScanned() throws IOException {
        project.write("pom.xml", "");
        project.write("settings.gradle", "");
        project.write("build/build.gradle", "");
        project.plant("build/src/main/java/A.java", "src/main/java/target/B.java");
        project.write("src/acme/build/generated/C.java", "package acme.build.generated; " + type(bug("n")));
        project.write("target/D.java", "package target; " + type(bug("n")));
        project.scan().says("4 warnings in 4 files");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "legacy | 2", "legacy/ | 2", "**/legacy/** | 2", "legacy/** | 1", "/legacy | 1", "./legacy | 1",
                        "src/legacy | 1",
                "Old.java | 2", "*Old* | 2", "src/**/*.java | 2", "src/*.java | 1", "**/*.java | 3",
                        "{Old,New}.java | 3", "leg | 0"
            })
    void excludesMatchAsInGitignore(String glob, int excluded) throws IOException {
        project.plant("legacy/Old.java", "src/legacy/Old.java", "src/New.java");
        Project.Result result = project.scan("--exclude", glob).exits(excluded == 3 ? 0 : 1);
        assertEquals(3 - excluded, result.json().get("filesScanned").asInt());
        assertEquals(excluded > 0, result.err().contains("excluded"));
    }

    @Test
    void excludesApplyToNamedFilesAndFromAScannedFolder() throws IOException {
        project.plant("other/gen/A.java", "here/B.java");
        project.scan("--exclude", "gen", "other/gen/A.java").exits(0);
        project.in("here").scan("--exclude", "gen/*.java", "../other").exits(0);
        project.scan("--exclude", project.path("other").toString()).finds("here/B.java:2");
    }

    @Test
    void leavingAFileOutDoesNotHideItsHelpers() throws IOException {
        project.write("core/src/core/Sizes.java", SIZES);
        project.write("app/src/app/Bits.java", USES_SIZES);
        project.scan().finds("app/src/app/Bits.java:3");
        project.scan("--exclude", "core").finds("app/src/app/Bits.java:3");
    }

    @Test
    void aScanOfOneModuleOrFileSeesTheOtherModules() throws IOException {
        project.write("settings.gradle", "");
        project.write("libraries/core/src/main/java/core/Sizes.java", SIZES);
        project.write("app/src/main/java/app/Bits.java", USES_SIZES);
        project.in("app").scan().finds("src/main/java/app/Bits.java:3");
        project.scan("app/src/main/java/app/Bits.java").finds("app/src/main/java/app/Bits.java:3");
    }

    @Test
    void aNameThatStartsWithAnAtSignIsJustAName() throws IOException {
        project.plant("@Bits.java", "Bits.java");
        project.scan("@Bits.java").finds("@Bits.java:2");
    }

    @Test
    void reportsForCodeHostsGivePathsFromTheRepositoryThatHoldsTheCode() throws IOException {
        project.write("one/.git", "");
        project.write("two/.git", "");
        project.plant("one/src/Bits.java");
        project.in("one/src").run("scan", "--format", "github").prints("file=src/Bits.java,");
        project.in("two").run("scan", "--format", "github", "../one").prints("file=src/Bits.java,");
    }

    private void link(String name, String target) throws IOException {
        Files.createSymbolicLink(project.path(name), Path.of(target));
    }
}

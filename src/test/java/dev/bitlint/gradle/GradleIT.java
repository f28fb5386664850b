package dev.bitlint.gradle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The builds of src/it/gradle, in a real Gradle. They need a JDK 11 in {@code gradle.toolchain}. */
@EnabledIfSystemProperty(named = "gradle.executable", matches = ".+")
class GradleIT {
    private static final Path TARGET = Path.of("target").toAbsolutePath();

    @TempDir
    private Path project;

    @Test
    void aBuildOfSeveralProjectsFailsAcceptsAndIsCached() throws Exception {
        copy("gradle/groovy");
        String failed = gradle(1, "check", "--continue");
        assertHolds(failed, "core/Bits.java:[5,16]", "app/Bits.java:[5,16]", "app/Fixture.java:[5,16]");
        assertHolds(failed, "bitlint found 1 violation", "Configuration cache entry stored");
        assertFalse(failed.contains("Safe.java"), "The sibling's source shows that this shift is safe:\n" + failed);
        assertHolds(read("app/build/reports/bitlint/main/bitlint.json"), "\"app/src/main/java/app/Bits.java\"");

        assertTrue(keepsResults("app/build"));

        gradle(0, "bitlintBaseline");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        assertHolds(
                run(0, List.of(java, "-jar", TARGET.resolve("bitlint.jar").toString(), "scan")),
                "No findings in 5 files (3 in the baseline)");
        assertHolds(gradle(0, "check", "--continue"), "Reusing configuration cache", "1 in the baseline");

        Files.delete(project.resolve("app/build/reports/bitlint/main/bitlint.json"));
        assertHolds(gradle(0, "check", "--continue"), ":app:bitlintMain FROM-CACHE", ":core:bitlintMain UP-TO-DATE");

        // Neither a source of :app changes, nor a settings file that was there before.
        Files.writeString(project.resolve("core/bitlint.toml"), "\nfail-on = 'sometimes'\n");
        Path sizes = project.resolve("core/src/main/java/core/Sizes.java");
        Files.writeString(sizes, Files.readString(sizes).replace("& 7", "& 63"));
        Files.writeString(project.resolve("app/src/test/bitlint-baseline.json"), "not JSON");
        assertHolds(
                gradle(1, "check", "--continue"),
                "app/Safe.java:[5,16]",
                "core/bitlint.toml:2",
                "app/src/test/bitlint-baseline.json");
    }

    @Test
    void aKotlinBuildPatchesAndRepairsWhatItsSourceSetHolds() throws Exception {
        copy("gradle/kotlin");
        String failed = gradle(1, "bitlintFix", "check", "-Pbitlint.repair", "-Pbitlint.diff", "-Pbitlint.noCache");
        assertFalse(keepsResults("build"));
        assertHolds(failed, "Would apply 1 fix", "demo/Bits.java:[5,16]", "1 warning in 1 file");
        assertHolds(read("build/reports/bitlint/main.patch"), "+++ b/src/main/java/demo/Bits.java");

        assertHolds(gradle(0, "check", "bitlintFix", "-Pbitlint.repair"), "Applied 1 fix", "No findings in 1 file");
        assertHolds(read("src/main/java/demo/Bits.java"), "1L << n");
    }

    @Test
    void aRuleJarIsRunOrRefused() throws Exception {
        copy("own-rules");
        copy("gradle/own-rules");
        String api = "-PrunnableJar=" + TARGET.resolve("bitlint.jar");
        assertHolds(gradle(1, "bitlintMain", api), "Header.java:[5,17] warning[acme-wide-field]");
        assertHolds(read("app/build/reports/bitlint/main/bitlint.sarif"), "spill into the field before");

        assertHolds(gradle(1, "bitlintMain", api, "-PruleJar=mistyped.jar"), "mistyped.jar: no such file");
    }

    private void copy(String name) throws IOException {
        Path from = Path.of("src/it", name);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, project.resolve(from.relativize(file)));
            }
        }
    }

    private String gradle(int exit, String... arguments) throws IOException, InterruptedException {
        // Gradle 8 and 9 take it under different flags, and both from this file.
        Files.writeString(
                project.resolve("gradle.properties"),
                "org.gradle.java.installations.paths=" + System.getProperty("gradle.toolchain"));
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("gradle.executable"),
                "--no-daemon",
                "--offline",
                "--console=plain",
                "--warning-mode=fail",
                "--configuration-cache",
                "--build-cache",
                "--parallel",
                "--gradle-user-home=" + TARGET.resolve("gradle-home"),
                "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1",
                "-Dmaven.repo.local=" + TARGET.resolve("gradle-repository"),
                "-PpluginVersion=" + Report.toolVersion()));
        command.addAll(List.of(arguments));
        return run(exit, command);
    }

    private String run(int exit, List<String> command) throws IOException, InterruptedException {
        Path log = project.resolve("build.log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("BITLINT_CACHE", "");
        assertEquals(exit, builder.start().waitFor(), Files.readString(log));
        return Files.readString(log);
    }

    private boolean keepsResults(String build) {
        return Files.exists(project.resolve(build).resolve("bitlint-cache/main"));
    }

    private String read(String file) throws IOException {
        return Files.readString(project.resolve(file));
    }

    private static void assertHolds(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), "No `" + part + "` in:\n" + text);
        }
    }
}

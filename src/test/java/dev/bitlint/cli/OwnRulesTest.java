package dev.bitlint.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's example, built into a jar and used as a team would. */
class OwnRulesTest extends CommandTest {
    private static final String ID = "acme-wide-field";
    private static final String FOUND = "Bits.java:2 " + ID;
    private static final String WIDE = "void f(int n) { putBits(n >>> 27, 4); }";
    private static final String PUT = "void putBits(int value, int width) {}";

    private static String jar;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        jar = RuleJar.example(folder.resolve("acme rules.jar")).toString();
    }

    @BeforeEach
    void plant() throws IOException {
        project.write("Bits.java", Project.type(WIDE, PUT));
    }

    @Test
    void theManualShowsTheExampleAsItIsBuilt() throws IOException {
        String manual = Files.readString(Path.of("docs/own-rules.md"));
        try (Stream<Path> files = Files.walk(RuleJar.EXAMPLE.resolve("src"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertTrue(manual.contains("\n" + Files.readString(file) + "```"), file::toString);
            }
        }
    }

    @Test
    void runsBesideTheBuiltInRules() throws IOException {
        project.plant("Other.java");
        project.scan("--rule-jar", jar).exits(1).finds(FOUND, "Other.java:2");
        project.scan("--rule-jar", jar, "--rule-jar", jar, "--only", ID)
                .exits(1)
                .finds(FOUND);
        project.scan("--rule-jar", jar, "--disable", ID).finds("Other.java:2");
        project.scan("--only", ID).exits(2).says("unknown rule `" + ID + "`");
    }

    @Test
    void isInEveryReportWithItsPage() throws IOException {
        for (String format : List.of("text", "concise", "json", "github", "gitlab", "checkstyle")) {
            project.run("scan", "--rule-jar", jar, "--format", format).exits(1).prints(ID);
        }
        project.run("scan", "--rule-jar", jar, "--format", "html").prints("spill into the field before");
        JsonNode run = project.run("scan", "--rule-jar", jar, "--format", "sarif")
                .json()
                .at("/runs/0");
        JsonNode rule = run.at("/tool/driver/rules/" + run.at("/results/0/ruleIndex"));
        assertEquals(ID, rule.get("id").asText());
        assertTrue(rule.toString().contains("spill into the field before"));
        project.run("rules", "--rule-jar", jar).exits(0).prints(ID).prints("A value that is wider");
        project.run("explain", "--rule-jar", jar, ID).exits(0).prints("spill into the field before");
    }

    @Test
    void canBeSuppressed() throws IOException {
        project.write("Bits.java", Project.type(WIDE + " // bitlint:ignore " + ID, PUT));
        project.scan("--rule-jar", jar).exits(0).finds();
        project.write("Bits.java", Project.type("@SuppressWarnings(\"bitlint:" + ID + "\") " + WIDE, PUT));
        project.scan("--rule-jar", jar).exits(0).finds();
        project.write("Bits.java", Project.type(PUT + " // bitlint:ignore " + ID));
        project.scan("--rule-jar", jar).prints("there is no `" + ID + "` finding here");
    }

    @Test
    void followsTheConfiguration() throws IOException {
        project.write("bitlint.toml", "[rules]\n" + ID + " = \"note\"\n");
        project.scan("--rule-jar", jar).exits(0).finds(FOUND);
        project.scan().exits(2).says("bitlint.toml:2: unknown rule");
        project.write("bitlint.toml", "[rules]\n" + ID + " = \"off\"\n");
        project.scan("--rule-jar", jar).exits(0).finds();
    }

    @Test
    void itsBaselineEntriesOutliveAnUpdateWithoutTheJar() throws IOException {
        project.run("baseline", "--rule-jar", jar).exits(0);
        project.run("baseline").exits(0);
        project.scan("--rule-jar", jar).exits(0).finds();
        Files.move(
                project.path("Bits.java"),
                Files.createDirectory(project.path("moved")).resolve("Bits.java"));
        project.run("baseline").exits(0);
        project.scan("--rule-jar", jar).exits(0).finds();
        project.scan("--rule-jar", jar, "--no-baseline").exits(1).finds("moved/" + FOUND);
    }

    @Test
    void itsRepairIsAppliedOnlyOnRequest() throws IOException {
        project.run("fix", "--rule-jar", jar).exits(1);
        assertEquals(Project.type(WIDE, PUT), project.read("Bits.java"));
        project.run("fix", "--repair", "--rule-jar", jar).exits(0);
        assertEquals(
                "void f(int n) { putBits((n >>> 27) & 0xF, 4); }",
                project.read("Bits.java").lines().toList().get(1));
    }

    @Test
    void nothingInTheScannedProjectLoadsIt() throws IOException {
        Files.copy(Path.of(jar), project.path("rules.jar"));
        project.write(RuleJar.SERVICES, "com.acme.WideField\n");
        project.scan("--class-path", "rules.jar", "--class-path", ".").exits(0).finds();
        project.write("bitlint.toml", "rule-jar = \"rules.jar\"\n");
        assertFalse(project.scan().exits(2).says("unknown key `rule-jar`").out().contains(ID));
    }
}

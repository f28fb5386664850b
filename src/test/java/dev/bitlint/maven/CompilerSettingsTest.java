package dev.bitlint.maven;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.maven.CompilerSettings.Goal;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.Set;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompilerSettingsTest {
    private final Properties flags = new Properties();

    @TempDir
    Path folder;

    @Test
    void aSilentProjectIsUtf8OfAnyRelease() throws Exception {
        CompilerSettings settings = read("", "");
        assertEquals(Optional.empty(), settings.encoding());
        assertEquals(OptionalInt.empty(), release(settings, Goal.MAIN));
    }

    @Test
    void propertiesAreReadAndFlagsWinOverThem() throws Exception {
        CompilerSettings settings = read(
                "<maven.compiler.source>1.8</maven.compiler.source><project.build.sourceEncoding>Cp1252</project.build.sourceEncoding>",
                "");
        assertEquals(Optional.of("Cp1252"), settings.encoding());
        assertEquals(OptionalInt.of(8), release(settings, Goal.MAIN));
        assertEquals(OptionalInt.of(8), release(settings, Goal.TESTS));
        flags.setProperty("maven.compiler.release", "11");
        assertEquals(OptionalInt.of(11), release(settings, Goal.MAIN));
    }

    @Test
    void thePluginsConfigurationWinsAndTestsMayHaveTheirOwnRelease() throws Exception {
        CompilerSettings settings = read("<maven.compiler.release>9</maven.compiler.release>", """
                <configuration><release>11</release><encoding>UTF-16</encoding></configuration>
                <executions><execution>
                  <id>default-testCompile</id><configuration><release>21</release></configuration>
                </execution></executions>""");
        assertEquals(Optional.of("UTF-16"), settings.encoding());
        assertEquals(OptionalInt.of(11), release(settings, Goal.MAIN));
        assertEquals(OptionalInt.of(21), release(settings, Goal.TESTS));
    }

    @Test
    void anEmptyOrUnresolvedValueIsNoValue() throws Exception {
        CompilerSettings settings = read(
                "<maven.compiler.release/>",
                "<configuration><source>17</source><encoding>${unset}</encoding></configuration>");
        assertEquals(Optional.empty(), settings.encoding());
        assertEquals(OptionalInt.of(17), release(settings, Goal.MAIN));
    }

    @Test
    void aFileGoesToTheLowestReleaseThatCompilesIt() throws Exception {
        Path common = Files.createFile(folder.resolve("Common.java"));
        Path descriptor = Files.createFile(folder.resolve("module-info.java"));
        CompilerSettings settings = read("", """
                <executions>
                  <execution><id>default-compile</id><configuration><release>9</release></configuration></execution>
                  <execution><id>base</id><goals><goal>compile</goal></goals><configuration>
                    <release>8</release><excludes><exclude>module-info.java</exclude></excludes>
                  </configuration></execution>
                </executions>""");
        assertEquals(
                new SourcePlan(
                        List.of(
                                new SourcePlan.Part(OptionalInt.of(8), List.of(folder), Set.of(descriptor)),
                                new SourcePlan.Part(OptionalInt.of(9), List.of(folder), Set.of(common))),
                        Set.of()),
                plan(settings));
    }

    @Test
    void patternsStartAtTheRootAndAnExecutionThatIsOffTakesNothing() throws Exception {
        Path template = Files.createFile(folder.resolve("Template.java"));
        Files.createFile(Files.createDirectory(folder.resolve("p")).resolve("Template.java"));
        CompilerSettings settings = read("", """
                <executions>
                  <execution><id>default-compile</id><phase>none</phase></execution>
                  <execution><id>java</id><goals><goal>compile</goal></goals><configuration>
                    <excludes>Other.java, Template.java</excludes>
                  </configuration></execution>
                </executions>""");
        assertEquals(Set.of(template), plan(settings).uncompiled());
    }

    @Test
    void aRootThatAnotherCompilerBuildsIsScanned() throws Exception {
        Files.createFile(folder.resolve("Woven.java"));
        CompilerSettings settings =
                read("", "<executions><execution><id>default-compile</id><phase>none</phase></execution></executions>");
        assertEquals(
                List.of(new SourcePlan.Part(OptionalInt.empty(), List.of(folder), Set.of())),
                plan(settings).parts());
    }

    private SourcePlan plan(CompilerSettings settings) {
        return SourcePlan.of(settings.compilations(Goal.MAIN, List.of(folder)));
    }

    private OptionalInt release(CompilerSettings settings, Goal goal) {
        return settings.compilations(goal, List.of(folder)).get(0).release();
    }

    private CompilerSettings read(String properties, String compiler) throws Exception {
        String pom = """
                <project><properties>%s</properties><build><plugins>
                  <plugin><artifactId>maven-compiler-plugin</artifactId>%s</plugin>
                </plugins></build></project>""".formatted(properties, compiler);
        return new CompilerSettings(new MavenProject(new MavenXpp3Reader().read(new StringReader(pom))), flags);
    }
}

package dev.bitlint.maven;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.StringReader;
import java.util.OptionalInt;
import java.util.Properties;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;

class CompilerSettingsTest {
    private final Properties flags = new Properties();

    @Test
    void aSilentProjectIsUtf8OfAnyRelease() throws Exception {
        CompilerSettings settings = read("", "");
        assertEquals("UTF-8", settings.encoding());
        assertEquals(OptionalInt.empty(), settings.release());
    }

    @Test
    void propertiesAreReadAndFlagsWinOverThem() throws Exception {
        CompilerSettings settings = read(
                "<maven.compiler.source>1.8</maven.compiler.source><project.build.sourceEncoding>Cp1252</project.build.sourceEncoding>",
                "");
        assertEquals("Cp1252", settings.encoding());
        assertEquals(OptionalInt.of(8), settings.release());
        assertEquals(OptionalInt.of(8), settings.testRelease());
        flags.setProperty("maven.compiler.release", "11");
        assertEquals(OptionalInt.of(11), settings.release());
    }

    @Test
    void thePluginsConfigurationWinsAndTestsMayHaveTheirOwnRelease() throws Exception {
        CompilerSettings settings = read("<maven.compiler.release>9</maven.compiler.release>", """
                <configuration><release>11</release><encoding>UTF-16</encoding></configuration>
                <executions><execution>
                  <id>default-testCompile</id><configuration><release>21</release></configuration>
                </execution></executions>""");
        assertEquals("UTF-16", settings.encoding());
        assertEquals(OptionalInt.of(11), settings.release());
        assertEquals(OptionalInt.of(21), settings.testRelease());
    }

    @Test
    void anEmptyOrUnresolvedValueIsNoValue() throws Exception {
        CompilerSettings settings = read(
                "<maven.compiler.release/>",
                "<configuration><source>17</source><encoding>${unset}</encoding></configuration>");
        assertEquals("UTF-8", settings.encoding());
        assertEquals(OptionalInt.of(17), settings.release());
    }

    private CompilerSettings read(String properties, String compiler) throws Exception {
        String pom = """
                <project><properties>%s</properties><build><plugins>
                  <plugin><artifactId>maven-compiler-plugin</artifactId>%s</plugin>
                </plugins></build></project>""".formatted(properties, compiler);
        return new CompilerSettings(new MavenProject(new MavenXpp3Reader().read(new StringReader(pom))), flags);
    }
}

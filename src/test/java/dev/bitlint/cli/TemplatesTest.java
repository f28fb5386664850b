package dev.bitlint.cli;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplatesTest extends CommandTest {
    private static final String TEMPLATE = "package ${package};\nclass ${name} {}\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "src/main/resources",
                "core/src/test/resources/broken",
                "src/integrationTest/resources",
                "src/main/java-templates/demo",
                "starter/archetype-resources/src/main/java"
            })
    void aTemplateIsLeftOutAndCountedUnlessNamed(String folder) throws IOException {
        project.write("src/main/java/Fine.java", "class Fine {}");
        project.write(folder + "/App.java", TEMPLATE);
        project.scan().exits(0).says("in 1 file (1 template skipped)");
        project.scan(folder).exits(3);
        project.scan(".", folder + "/App.java").exits(3);
    }

    @Test
    void validJavaAmongResourcesIsAnalysed() throws IOException {
        project.plant("src/main/resources/Bits.java");
        project.scan().exits(1).finds("src/main/resources/Bits.java:2");
    }

    @Test
    void aBrokenSourceInAPackageOfThatNameIsRefused() throws IOException {
        project.write("a/src/main/java/api/resources/A.java", "class {");
        project.write("b/src/main/resources/B.java", "package main.resources; class {");
        project.write("c/src/api/resources/C.java", "class {");
        project.scan().exits(3).says("3 files could not be processed");
    }
}

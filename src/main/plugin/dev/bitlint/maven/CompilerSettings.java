package dev.bitlint.maven;

import dev.bitlint.scan.Settings;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** What the project tells maven-compiler-plugin. */
record CompilerSettings(MavenProject project, Properties userProperties) {
    private static final String MAIN = "default-compile";
    private static final String TESTS = "default-testCompile";

    String encoding() {
        return configured(MAIN, "encoding")
                .or(() -> property("encoding"))
                .or(() -> property("project.build.sourceEncoding"))
                .orElse("UTF-8");
    }

    OptionalInt release() {
        return firstRelease(MAIN, "release", "source");
    }

    OptionalInt testRelease() {
        return firstRelease(TESTS, "testRelease", "release", "testSource", "source");
    }

    private OptionalInt firstRelease(String execution, String... parameters) {
        return Arrays.stream(parameters)
                .flatMap(name -> configured(execution, name).or(() -> property("maven.compiler." + name)).stream())
                .flatMapToInt(version -> Settings.release(version).stream())
                .findFirst();
    }

    private Optional<String> configured(String execution, String parameter) {
        Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
        if (compiler == null) {
            return Optional.empty();
        }
        return Stream.<ConfigurationContainer>of(compiler.getExecutionsAsMap().get(execution), compiler)
                .filter(Objects::nonNull)
                .flatMap(holder -> Stream.ofNullable((Xpp3Dom) holder.getConfiguration()))
                .flatMap(configuration -> Stream.ofNullable(configuration.getChild(parameter)))
                .flatMap(element -> Stream.ofNullable(element.getValue()))
                .filter(CompilerSettings::isSet)
                .findFirst();
    }

    private Optional<String> property(String name) {
        return Optional.ofNullable(
                        userProperties.getProperty(name, project.getProperties().getProperty(name)))
                .filter(CompilerSettings::isSet);
    }

    private static boolean isSet(String value) {
        return !value.isBlank() && !value.contains("${");
    }
}

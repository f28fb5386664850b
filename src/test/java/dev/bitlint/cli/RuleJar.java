package dev.bitlint.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds a project of rules with javac and jar, outside the class path of the tests. */
public final class RuleJar {
    public static final Path EXAMPLE = Path.of("src/it/own-rules/rules");
    static final String SERVICES = "META-INF/services/dev.bitlint.api.Rule";

    private RuleJar() {}

    public static Path example(Path jar) throws IOException {
        return build(EXAMPLE.resolve("src/main/java"), EXAMPLE.resolve("src/main/resources"), jar);
    }

    static Path build(Path sources, Path resources, Path jar) throws IOException {
        Path classes = Files.createTempDirectory(jar.getParent(), "classes");
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-d", classes.toString(), "-cp", System.getProperty("java.class.path")));
        try (Stream<Path> files = Files.walk(sources)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        run("javac", arguments.toArray(String[]::new));
        run("jar", "cf", jar.toString(), "-C", classes.toString(), ".", "-C", resources.toString(), ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        assertEquals(0, ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments), tool);
    }
}

package dev.bitlint.bench;

import dev.bitlint.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the {@code check} goal adds to a build: for one large module, and for each further small one. */
record MavenGoal(Workspace workspace, Race race) {
    private static final int LARGE_MODULE_LINES = 100_000;
    private static final int SMALL_MODULES = 20;
    private static final String SMALL_CLASS = """
            class Small%d {
                static int pack(byte high, byte low) {
                    return (high & 0xFF) << 8 | low & 0xFF;
                }
            }
            """;

    void run(Path sources) throws IOException, InterruptedException {
        Path large = project("large", sources, 0);
        Path many = project("many", sources, SMALL_MODULES);
        String check = "dev.bitlint:bitlint-maven-plugin:" + Report.toolVersion() + ":check";
        String more = " and " + SMALL_MODULES + " small ones";
        List<Double> seconds = race.run(
                "Maven goal: a module of " + Folders.size(large),
                List.of(
                        maven("Maven alone, that module", large, "validate"),
                        maven("`check`, that module", large, check).after(() -> clean(large)),
                        maven("`check` again, that module", large, check),
                        maven("Maven alone, that module" + more, many, "validate"),
                        maven("`check`, that module" + more, many, check).after(() -> clean(many))));
        double added = seconds.get(1) - seconds.get(0);
        System.out.printf(
                Locale.ROOT,
                "%nThe goal adds %.2f s to the large module, %.2f s the next time, and %.3f s to each small one.%n",
                added,
                seconds.get(2) - seconds.get(0),
                (seconds.get(4) - seconds.get(3) - added) / SMALL_MODULES);
    }

    private static void clean(Path project) throws IOException {
        try (Stream<Path> modules = Files.list(project)) {
            for (Path module : modules.filter(Files::isDirectory).toList()) {
                Folders.delete(module.resolve("target"));
            }
        }
        Folders.delete(project.resolve("target"));
    }

    private static Command maven(String name, Path project, String goal) {
        return Command.of(
                name,
                project,
                List.of("mvn", "--batch-mode", "-Dbitlint.failOnViolation=false", goal),
                MavenGoal::logged);
    }

    static String logged(String output) {
        return output.lines().filter(line -> line.contains(".java:[")).count() + " logged";
    }

    private Path project(String name, Path sources, int smallModules) throws IOException {
        Path project = workspace.scratch(name);
        Folders.copy(largeModule(sources), sources, module(project, "large"));
        StringBuilder modules = new StringBuilder("<module>large</module>");
        for (int number = 1; number <= smallModules; number++) {
            Files.writeString(
                    module(project, "small" + number).resolve("Small" + number + ".java"),
                    SMALL_CLASS.formatted(number));
            modules.append("<module>small" + number + "</module>");
        }
        Files.writeString(
                project.resolve("pom.xml"),
                Workspace.pom("all", "<packaging>pom</packaging><modules>" + modules + "</modules>"));
        return project;
    }

    /** Makes an empty module and gives its source root. */
    private static Path module(Path project, String name) throws IOException {
        Path sourceRoot = Files.createDirectories(project.resolve(name).resolve("src/main/java"));
        Files.writeString(project.resolve(name).resolve("pom.xml"), Workspace.pom(name, ""));
        return sourceRoot;
    }

    /** The first files, which together have enough lines. */
    static List<Path> largeModule(Path sources) throws IOException {
        List<Path> files = new ArrayList<>();
        long lines = 0;
        for (Path file : Folders.javaFiles(sources)) {
            if (lines < LARGE_MODULE_LINES) {
                files.add(file);
                lines += Folders.lines(file);
            }
        }
        return files;
    }
}

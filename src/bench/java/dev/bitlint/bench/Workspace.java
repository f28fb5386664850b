package dev.bitlint.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The checkout under test, and a folder for what the benchmark fetches and generates. */
record Workspace(Path root, Path folder) {
    private static final String CLASS_PATH_GOAL =
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";

    static String pom(String artifact, String body) {
        return """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>bench</groupId><artifactId>%s</artifactId><version>1</version>
                  <properties><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>
                  %s
                </project>
                """.formatted(artifact, body);
    }

    /** An empty folder for one section's files. */
    Path scratch(String name) throws IOException {
        return Folders.fresh(folder.resolve("scratch").resolve(name));
    }

    /** The coordinates of the corpus's libraries. */
    List<String> libraries() throws IOException {
        return Files.readAllLines(root.resolve("src/bench/corpus.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    String library(String artifact) throws IOException {
        return libraries().stream()
                .filter(library -> library.contains(":" + artifact + ":"))
                .findFirst()
                .orElseThrow();
    }

    /** A library's sources, in the corpus's folder under its artifact id. */
    Path sources(String coordinates) throws IOException, InterruptedException {
        Path sources = folder.resolve("corpus").resolve(coordinates.split(":", -1)[1]);
        if (!Files.isDirectory(sources)) {
            String alone =
                    "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>";
            Folders.unpack(Path.of(resolve(coordinates, "<classifier>sources</classifier>" + alone)), sources);
        }
        return sources;
    }

    /** An artifact with all that it depends on. */
    String classPath(String coordinates) throws IOException, InterruptedException {
        return resolve(coordinates, "");
    }

    private String resolve(String coordinates, String details) throws IOException, InterruptedException {
        System.err.println("resolving " + coordinates);
        String[] parts = coordinates.split(":", -1);
        String dependency = "<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
                .formatted(parts[0], parts[1], parts[2]);
        Path project = scratch("resolve");
        Files.writeString(
                project.resolve("pom.xml"),
                pom("resolve", "<dependencies><dependency>" + dependency + details + "</dependency></dependencies>"));
        Run.step(project, "mvn", "--batch-mode", CLASS_PATH_GOAL, "-Dmdep.outputFile=path");
        return Files.readString(project.resolve("path"));
    }
}

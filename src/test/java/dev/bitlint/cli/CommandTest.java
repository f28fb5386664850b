package dev.bitlint.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project, which no configuration or baseline above it can reach. */
abstract class CommandTest {
    Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve(".git"));
        project = new Project(Files.createDirectory(folder.resolve("project")).toRealPath());
    }
}

package dev.bitlint.bench;

import dev.bitlint.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the Gradle plugin adds to the build of one large module, in a daemon that is already running. */
record GradleTask(Workspace workspace, Race race, String gradle) {
    void run(Path sources) throws IOException, InterruptedException {
        Path project = workspace.scratch("gradle");
        Folders.copy(MavenGoal.largeModule(sources), sources, project.resolve("src/main/java"));
        Files.writeString(project.resolve("settings.gradle"), "pluginManagement { repositories { mavenLocal() } }\n");
        Files.writeString(
                project.resolve("build.gradle"),
                "plugins { id 'java'; id 'dev.bitlint' version '" + Report.toolVersion() + "' }\n");
        try {
            Run.of(gradle("Starting Gradle", project, "bitlintMain"));
            List<Double> seconds = race.run(
                    "Gradle task: a module of " + Folders.size(project),
                    List.of(
                            gradle("Gradle alone", project, "help"),
                            gradle("`bitlintMain`", project, "bitlintMain")
                                    .after(() -> Folders.delete(project.resolve("build"))),
                            gradle("`bitlintMain` again", project, "bitlintMain"),
                            gradle("`bitlintMain`, forced to run", project, "bitlintMain", "--rerun")));
            System.out.printf(
                    Locale.ROOT,
                    "%nThe task adds %.2f s to the module, and %.2f s the next time.%n",
                    seconds.get(1) - seconds.get(0),
                    seconds.get(2) - seconds.get(0));
        } finally {
            Run.of(gradle("Stopping Gradle", project, "--stop"));
        }
    }

    /** In a home of its own, so that it neither uses nor stops the user's daemons. */
    private Command gradle(String name, Path project, String... arguments) {
        List<String> line = new ArrayList<>(List.of(
                gradle,
                "--gradle-user-home",
                workspace.folder().resolve("gradle-home").toString(),
                "--console=plain",
                "-Pbitlint.failOnViolation=false"));
        line.addAll(List.of(arguments));
        return Command.of(name, project, line, MavenGoal::logged);
    }
}

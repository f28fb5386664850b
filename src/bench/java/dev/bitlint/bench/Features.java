package dev.bitlint.bench;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.bitlint.report.Format;
import dev.bitlint.scan.settings.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the command line's other features cost beside a plain scan. */
record Features(Workspace workspace, Bitlint bitlint, Race race) {
    private static final int FILES = 100;
    private static final int FINDINGS_A_FILE = 100;

    /** {@code changed} is a file under {@code sources}. */
    void fixAndSince(Path sources, String changed) throws IOException, InterruptedException {
        Path checkout = workspace.scratch("checkout");
        Folders.copy(Folders.javaFiles(sources), sources, checkout);
        Run.step(checkout, "git", "init");
        Run.step(checkout, "git", "add", ".");
        Run.step(
                checkout,
                "git",
                "-c",
                "user.name=bench",
                "-c",
                "user.email=",
                "commit",
                "--no-gpg-sign",
                "-m",
                "Start");
        Files.writeString(checkout.resolve(changed), "// changed\n", APPEND);
        race.run(
                "Fixes and changed lines: " + sources.getFileName(),
                List.of(
                        bitlint.command("`scan`", checkout, "scan"),
                        bitlint.command("`fix --diff --repair`", checkout, "fix", "--diff", "--repair"),
                        bitlint.command("`scan --since HEAD`, one file changed", checkout, "scan", "--since", "HEAD")));
    }

    void formatsAndBaseline() throws IOException, InterruptedException {
        Path faulty = faultyProject("faulty");
        Path accepted = faultyProject("accepted");
        List<Command> commands = new ArrayList<>();
        for (String format : Spelling.labels(Format.values())) {
            commands.add(bitlint.command("`scan --format " + format + "`", faulty, "scan", "--format", format));
        }
        commands.add(bitlint.command("`baseline`", accepted, "baseline"));
        commands.add(bitlint.command("`scan` with that baseline", accepted, "scan"));
        race.run("Formats and baseline: " + FILES * FINDINGS_A_FILE + " findings", commands);
    }

    private Path faultyProject(String name) throws IOException {
        Path project = workspace.scratch(name);
        for (int file = 0; file < FILES; file++) {
            StringBuilder code = new StringBuilder("class Ring" + file + " {\n");
            code.append("    private final int mask;\n");
            code.append("    Ring" + file + "(int bits) { mask = (1 << bits) - 1; }\n");
            for (int step = 1; step <= FINDINGS_A_FILE; step++) {
                code.append("    int next" + step + "(int at) { return (at + " + step + ") % mask; }\n");
            }
            Files.writeString(project.resolve("Ring" + file + ".java"), code.append("}\n"));
        }
        return project;
    }
}

package dev.bitlint.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder of sources, and bitlint's command line run in it, with a cache if that is not null. */
record Project(Path folder, Path cache) {
    static final String RULE = "int-shift-to-long";

    record Result(int exit, String out, String err) {
        Result exits(int expected) {
            assertEquals(expected, exit, this::toString);
            assertFalse(err.contains("at dev.bitlint"), err);
            return this;
        }

        Result says(String part) {
            assertTrue(err.contains(part), () -> "no `" + part + "` in " + this);
            return this;
        }

        Result prints(String part) {
            assertTrue(out.contains(part), () -> "no `" + part + "` in " + this);
            return this;
        }

        /** Expects just these in a JSON report, each as {@code path:line}, and after that its rule unless it is the usual one. */
        Result finds(String... expected) throws IOException {
            List<String> found = new ArrayList<>();
            for (JsonNode finding : json().get("findings")) {
                String rule = finding.get("rule").asText();
                found.add(finding.get("path").asText() + ":" + finding.get("line")
                        + (rule.equals(RULE) ? "" : " " + rule));
            }
            assertEquals(List.of(expected), found, err);
            return this;
        }

        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    Project(Path folder) {
        this(folder, null);
    }

    /** A class of these members, the first of them on line 2. */
    static String type(String... members) {
        return "class Bits {\n" + String.join("\n", members) + "\n}\n";
    }

    /** A method with one warning, whose code differs with the name. */
    static String bug(String name) {
        return "long " + name + "(int " + name + ") { return 1 << " + name + "; }";
    }

    Project in(String subfolder) {
        return new Project(path(subfolder), cache);
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), text);
    }

    /** Writes files that each have one warning, on line 2. */
    void plant(String... names) throws IOException {
        for (String name : names) {
            write(name, type(bug("n")));
        }
    }

    String read(String name) throws IOException {
        return Files.readString(path(name));
    }

    void chmod(String name, String permissions) throws IOException {
        Files.setPosixFilePermissions(path(name), PosixFilePermissions.fromString(permissions));
    }

    Result run(String... arguments) {
        return pipe("", arguments);
    }

    Result pipe(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(
                new Shell(
                        folder,
                        new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                        out,
                        new PrintStream(err, true, StandardCharsets.UTF_8),
                        false,
                        false,
                        cache),
                arguments);
        return new Result(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    Result scan(String... arguments) {
        return run(Stream.concat(Stream.of("scan", "--format", "json"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    /** Starts a script in which {@code $JAVA $BITLINT} is the command line as a process of its own. */
    Process start(String script) throws IOException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
        Map<String, String> environment = shell.environment();
        environment.keySet().removeIf(name -> name.startsWith("GIT_"));
        environment.put(
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
        environment.put("BITLINT", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData " + Main.class.getName());
        environment.put("CLASSPATH", System.getProperty("java.class.path"));
        environment.putAll(Map.of(
                "GIT_CONFIG_GLOBAL", "/dev/null",
                "GIT_CONFIG_NOSYSTEM", "1",
                "GIT_AUTHOR_NAME", "test",
                "GIT_AUTHOR_EMAIL", "test@example.org",
                "GIT_COMMITTER_NAME", "test",
                "GIT_COMMITTER_EMAIL", "test@example.org"));
        return shell.start();
    }

    Result shell(String script) throws IOException, InterruptedException {
        Process process = start(script);
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        assertTrue(process.waitFor(5, TimeUnit.MINUTES));
        return new Result(process.exitValue(), out, err);
    }
}

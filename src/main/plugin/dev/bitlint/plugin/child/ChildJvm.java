package dev.bitlint.plugin.child;

import dev.bitlint.plugin.BuildLog;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.Request;
import dev.bitlint.report.Printable;
import dev.bitlint.scan.settings.ScanException;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The parent's side of a {@link Child}. Requests take turns, since each scan uses all cores.
 *
 * @param turn the monitor for that; the process needs its own to record its exit
 */
public record ChildJvm(Process process, Object turn) {
    /** The command that starts one on this Java. */
    public static List<String> command(List<String> flags, List<String> classPath) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), Child.class.getName()));
        return command;
    }

    public static ChildJvm start(List<String> command) {
        try {
            return new ChildJvm(
                    new ProcessBuilder(command).redirectErrorStream(true).start(), new Object());
        } catch (IOException e) {
            throw new ScanException("cannot start " + command.get(0), e);
        }
    }

    /** Does what {@link dev.bitlint.plugin.ModuleRun#of} does. */
    public ModuleResult run(Request request, BuildLog log) {
        try {
            Path file = Files.createTempFile("bitlint", ".request");
            try {
                Files.write(file, Serial.write(request));
                synchronized (turn) {
                    await(file.toUri().toASCIIString(), log);
                }
                return Serial.read(Files.readAllBytes(file), Reply.class).replay(log);
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw new ScanException("cannot pass a request to the JVM that scans", e);
        }
    }

    private void await(String ticket, BuildLog log) throws IOException {
        try {
            OutputStream in = process.getOutputStream();
            in.write((ticket + "\n").getBytes(StandardCharsets.US_ASCII));
            in.flush();
        } catch (IOException ended) {
            // Its output says why.
            log.write(BuildLog.Level.DEBUG, ended.toString());
        }
        BufferedReader out = process.inputReader();
        for (String line = out.readLine(); line != null; line = out.readLine()) {
            if (line.endsWith(ticket)) {
                return;
            }
            log.info(Printable.of(line));
        }
        throw new ScanException("the JVM that scans ended with exit code "
                + process.onExit().join().exitValue() + "; what it printed is above");
    }

    public void stop() {
        process.destroy();
    }
}

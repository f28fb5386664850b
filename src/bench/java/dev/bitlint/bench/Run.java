package dev.bitlint.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One measured run of a command. {@code peakBytes} is the most resident memory, and 0 on a system other than Linux. */
record Run(double seconds, long peakBytes, String outcome) {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

    static Run of(Command command) throws IOException, InterruptedException {
        Path out = Files.createTempFile("bitlint-bench", ".out");
        Path err = Files.createTempFile("bitlint-bench", ".err");
        try {
            ProcessBuilder builder = new ProcessBuilder(command.arguments())
                    .directory(command.directory().toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().keySet().removeAll(List.of("BITLINT_OPTS", "CI"));
            builder.environment().putAll(command.environment());
            command.preparation().run();
            long start = System.nanoTime();
            Process process = builder.start();
            long peak = 0;
            while (!process.waitFor(10, MILLISECONDS)) {
                peak = Math.max(peak, peakBytes(Long.toString(process.pid())));
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            String output = new String(Files.readAllBytes(out), UTF_8) + new String(Files.readAllBytes(err), UTF_8);
            if (!command.exits().contains(process.exitValue())) {
                throw new IOException(command.name() + " exited with " + process.exitValue() + " in "
                        + command.directory() + ":\n" + output.substring(Math.max(0, output.length() - 3000)));
            }
            return new Run(seconds, peak, command.outcome().apply(output));
        } finally {
            Files.delete(out);
            Files.delete(err);
        }
    }

    /** Runs a step that prepares an input. */
    static void step(Path directory, String... arguments) throws IOException, InterruptedException {
        of(Command.of(String.join(" ", arguments), directory, List.of(arguments), output -> ""));
    }

    /** A launcher either becomes the JVM or waits for it, so its children count too. */
    static long peakBytes(String pid) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc", pid, "status")));
            long most = peak.find() ? Long.parseLong(peak.group(1)) * 1024 : 0;
            for (String child : Files.readString(Path.of("/proc", pid, "task", pid, "children"))
                    .split(" ", -1)) {
                most = child.isBlank() ? most : Math.max(most, peakBytes(child));
            }
            return most;
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }
}

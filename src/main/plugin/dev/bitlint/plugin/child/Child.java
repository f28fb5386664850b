package dev.bitlint.plugin.child;

import dev.bitlint.plugin.Request;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The child's side. Each line of its input is the URI of a file that holds a request. It puts the reply in that file, and
 * prints the line back. The data stays out of its output, where the JVM, its agents and a team's rules may print too.
 */
public final class Child {
    private Child() {}

    public static void main(String[] arguments) throws IOException {
        PrintStream out = System.out;
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        // This thread only reads, so that the child ends with its parent, even in the middle of a scan.
        in.lines().forEach(line -> new Thread(() -> serve(line, out), "bitlint-request").start());
        System.exit(0);
    }

    @SuppressWarnings("SystemExitOutsideMain")
    private static void serve(String line, PrintStream out) {
        try {
            Path file = Path.of(URI.create(line));
            Files.write(
                    file,
                    Serial.write(
                            Reply.to(Serial.read(Files.readAllBytes(file), Request.class), /* mayAnalyse= */ true)));
            out.println(line);
        } catch (IOException | RuntimeException | Error crash) {
            try {
                crash.printStackTrace(out);
            } finally {
                // Else the parent would wait for ever.
                System.exit(2);
            }
        }
    }
}

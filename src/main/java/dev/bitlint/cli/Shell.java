package dev.bitlint.cli;

import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.report.Format;
import dev.bitlint.report.Printable;
import dev.bitlint.report.Report;
import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a command runs in.
 *
 * @param out unlike {@code System.out}, it reports a full disk or a closed pipe
 * @param colour whether {@code out} may show colours
 * @param interactive whether {@code err} may show a progress bar
 * @param cache the folder for results, or null for none
 */
record Shell(
        Path workingDirectory,
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean colour,
        boolean interactive,
        @Nullable Path cache) {
    static Shell ofProcess() {
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        return new Shell(
                Path.of("").toAbsolutePath(),
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                capable && System.getenv().getOrDefault("NO_COLOR", "").isEmpty() && isTerminal(1),
                capable && isTerminal(2),
                defaultCache());
    }

    /** A run from class folders is a developer's or a test's, and keeps out of the home folder. */
    static @Nullable Path defaultCache() {
        String named = System.getenv("BITLINT_CACHE");
        if (named != null) {
            return named.isEmpty() ? null : Path.of(named, "results");
        }
        String classPath = System.getProperty("java.class.path");
        if (!classPath.endsWith(".jar") || classPath.contains(File.pathSeparator)) {
            return null;
        }
        for (String variable : List.of("XDG_CACHE_HOME", "LOCALAPPDATA")) {
            String caches = System.getenv().getOrDefault(variable, "");
            if (!caches.isEmpty()) {
                return Path.of(caches, "bitlint", "results");
            }
        }
        Path home = Path.of(System.getProperty("user.home"));
        return home.isAbsolute() ? home.resolve(".cache/bitlint/results") : null;
    }

    /** Linux says where each stream leads. Elsewhere Java tells only whether input and output are both terminals. */
    private static boolean isTerminal(int stream) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd", Integer.toString(stream)))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return hasConsole();
        }
    }

    /** Java 22 to 24 have a console even without a terminal, and a method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    static byte[] render(Format format, ScanResult result, Settings settings, boolean inColour) {
        return format.render(new Report(
                result,
                settings.catalog().descriptions(),
                settings.workingDirectory(),
                ProjectFiles.repositoryRoot(settings),
                inColour,
                null));
    }

    void print(String text) {
        print(text.getBytes(StandardCharsets.UTF_8));
    }

    void print(byte[] bytes) {
        try {
            out.write(bytes);
            out.flush();
        } catch (IOException e) {
            throw new ScanException("cannot write to standard output", e);
        }
    }

    /** One line on standard error, which nothing in it can break or restyle. */
    void say(String line) {
        err.println(Printable.of(line));
    }

    /** Names the files that failed, unless a text report has just done so for someone at a terminal. */
    void sayProblems(ScanResult result, boolean printedAsText) {
        if (printedAsText && interactive) {
            return;
        }
        for (Problem problem : result.problems()) {
            say("bitlint: " + problem.path() + ": " + problem.message());
        }
    }
}

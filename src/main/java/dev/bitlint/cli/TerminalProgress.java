package dev.bitlint.cli;

import dev.bitlint.scan.settings.Progress;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows a bar once a scan has gone on for a while, and stack traces if they were asked for. */
final class TerminalProgress implements Progress, AutoCloseable {
    private static final long PATIENCE_NANOS = 1_000_000_000;
    private static final int WIDTH = 72;

    /** With wrapping off, or a narrow terminal would keep a line of each update. */
    private static final String CLIPPED = "\r\033[?7l%s\033[?7h";

    private static final String ERASE = "\r\033[K";

    private final Shell shell;
    private final boolean verbose;
    private final long patienceEnds;
    private @Nullable ProgressBar bar;

    TerminalProgress(Shell shell, boolean verbose) {
        this(shell, verbose, PATIENCE_NANOS);
    }

    TerminalProgress(Shell shell, boolean verbose, long patienceNanos) {
        this.shell = shell;
        this.verbose = verbose;
        patienceEnds = System.nanoTime() + patienceNanos;
    }

    @Override
    public void advanced(int done, int total) {
        if (done == total) {
            close();
        } else if (bar != null) {
            bar.stepTo(done);
        } else if (shell.interactive() && System.nanoTime() - patienceEnds >= 0) {
            bar = new ProgressBarBuilder()
                    .setTaskName("Scanning")
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(
                            line -> shell.err().print(CLIPPED.formatted(line)), WIDTH))
                    .build();
        }
    }

    @Override
    public void crashed(String path, Throwable cause) {
        if (verbose) {
            shell.say("bitlint: the crash in " + path + ":");
            printTrace(cause, shell);
        }
    }

    static void printTrace(Throwable cause, Shell shell) {
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        trace.toString().replace("\t", "    ").lines().forEach(shell::say);
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            shell.err().print(ERASE);
        }
    }
}

package dev.bitlint.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** {@code bitlint server} as an editor runs it, with that editor's end of the protocol. */
final class ServerProcess implements LanguageClient, AutoCloseable {
    private static final Pattern TOTAL = Pattern.compile("Total\\s+\\d+\\s+(\\d+)");

    private final Process process;
    private final LanguageServer server;
    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

    ServerProcess(Command command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command.arguments())
                .directory(command.directory().toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeAll(List.of("BITLINT_OPTS", "CI"));
        process = builder.start();
        Launcher<LanguageServer> launcher =
                LSPLauncher.createClientLauncher(this, process.getInputStream(), process.getOutputStream());
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams parameters = new InitializeParams();
        parameters.setCapabilities(new ClientCapabilities());
        server.initialize(parameters).orTimeout(5, MINUTES).join();
    }

    TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    /** Waits for those of one version of a document. */
    List<Diagnostic> diagnostics(String uri, int version) throws IOException, InterruptedException {
        while (true) {
            PublishDiagnosticsParams next = published.poll(5, MINUTES);
            if (next == null) {
                throw new IOException("the server sent no diagnostics for " + uri);
            }
            if (next.getUri().equals(uri) && Integer.valueOf(version).equals(next.getVersion())) {
                return next.getDiagnostics();
            }
        }
    }

    /** That of all its threads so far, the compiler's and the collector's too. */
    Duration processorTime() {
        return jvm().info().totalCpuDuration().orElseThrow();
    }

    /** What a full collection leaves in the heap. */
    long liveBytes() throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Process count = new ProcessBuilder(jcmd, Long.toString(jvm().pid()), "GC.class_histogram")
                .redirectErrorStream(true)
                .start();
        String histogram = new String(count.getInputStream().readAllBytes(), UTF_8);
        Matcher total = TOTAL.matcher(histogram);
        if (!total.find()) {
            throw new IOException("jcmd failed: " + histogram);
        }
        return Long.parseLong(total.group(1));
    }

    long peakBytes() {
        return Run.peakBytes(Long.toString(process.pid()));
    }

    /** The launcher waits for it. */
    private ProcessHandle jvm() {
        return process.children().findFirst().orElse(process.toHandle());
    }

    @Override
    public void close() {
        server.shutdown().orTimeout(5, MINUTES).join();
        server.exit();
        process.onExit().join();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
        published.add(diagnostics);
    }

    @Override
    public void showMessage(MessageParams message) {}

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void logMessage(MessageParams message) {}

    @Override
    public void telemetryEvent(Object event) {}
}

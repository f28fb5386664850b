package dev.bitlint.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** A client that talks to a server through pipes. It waits for messages, and never for time to pass. */
final class Editor implements LanguageClient {
    /** Only so that a lost message fails the test, in place of hanging it. */
    private static final int PATIENCE_MINUTES = 1;

    final LanguageServer server;
    final Future<Boolean> wasShutDown;
    private final Path folder;
    private final Pipe toServer = Pipe.open();
    private final Pipe fromServer = Pipe.open();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, BlockingQueue<PublishDiagnosticsParams>> published = new ConcurrentHashMap<>();
    private final BlockingQueue<Object> others = new LinkedBlockingQueue<>();
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Integer> versions = new HashMap<>();

    Editor(Path folder, Settings.Builder settings) throws IOException {
        this.folder = folder;
        wasShutDown = threads.submit(() -> Server.run(
                Channels.newInputStream(toServer.source()), Channels.newOutputStream(fromServer.sink()), settings));
        Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(
                this,
                Channels.newInputStream(fromServer.source()),
                Channels.newOutputStream(toServer.sink()),
                threads,
                null);
        server = launcher.getRemoteProxy();
        var unused = launcher.startListening();
    }

    /** A modern editor declares all that the server can use, and any other nothing. Neither names a workspace folder. */
    Editor initialize(boolean isModern) throws Exception {
        WorkspaceEditCapabilities edits = new WorkspaceEditCapabilities();
        edits.setDocumentChanges(true);
        WorkspaceClientCapabilities workspace = new WorkspaceClientCapabilities();
        workspace.setWorkspaceEdit(edits);
        workspace.setDidChangeWatchedFiles(new DidChangeWatchedFilesCapabilities(true));
        TextDocumentClientCapabilities documents = new TextDocumentClientCapabilities();
        documents.setHover(new HoverCapabilities(List.of(MarkupKind.MARKDOWN), false));
        WindowClientCapabilities window = new WindowClientCapabilities();
        window.setShowDocument(new ShowDocumentCapabilities(true));
        InitializeParams parameters = new InitializeParams();
        parameters.setCapabilities(
                isModern ? new ClientCapabilities(workspace, documents, window, null) : new ClientCapabilities());
        await(server.initialize(parameters));
        server.initialized(new InitializedParams());
        return inStep();
    }

    /** Returns when each side has read all that the other has sent so far. The server's worker need not be free for this. */
    Editor inStep() throws Exception {
        HoverParams aboutNothing = new HoverParams(new TextDocumentIdentifier("none:open"), new Position(0, 0));
        await(server.getTextDocumentService().hover(aboutNothing));
        return this;
    }

    static <T> T await(Future<T> answer) throws Exception {
        return answer.get(PATIENCE_MINUTES, MINUTES);
    }

    /** Closes the server's input, as an editor that dies does. */
    void hangUp() throws Exception {
        toServer.sink().close();
        await(wasShutDown);
        fromServer.sink().close();
        threads.shutdown();
    }

    String uri(String name) {
        return name.contains(":") ? name : folder.resolve(name).toUri().toString();
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    void openQuietly(String name, String text) {
        texts.put(name, text);
        versions.put(name, 1);
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(name), "java", 1, text)));
    }

    List<Diagnostic> open(String name, String text) throws InterruptedException {
        openQuietly(name, text);
        return diagnostics(name);
    }

    void close(String name) {
        server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri(name))));
    }

    void replaceQuietly(String name, String old, String replacement) {
        int start = offsetOf(name, old);
        change(name, List.of(new TextEdit(range(name, start, start + old.length()), replacement)));
    }

    /** Replaces the first occurrence of some text. */
    List<Diagnostic> replace(String name, String old, String replacement) throws InterruptedException {
        replaceQuietly(name, old, replacement);
        return diagnostics(name);
    }

    /** Sends the whole text, as a client may at any time. */
    List<Diagnostic> rewrite(String name, String text) throws InterruptedException {
        texts.put(name, text);
        send(name, List.of(new TextDocumentContentChangeEvent(text)));
        return diagnostics(name);
    }

    List<Diagnostic> apply(String name, CodeAction action) throws InterruptedException {
        if (action.getEdit().getDocumentChanges() == null) {
            change(name, action.getEdit().getChanges().get(uri(name)));
        } else {
            TextDocumentEdit edit = action.getEdit().getDocumentChanges().get(0).getLeft();
            assertEquals(new VersionedTextDocumentIdentifier(uri(name), versions.get(name)), edit.getTextDocument());
            change(name, edit.getEdits());
        }
        return diagnostics(name);
    }

    private void change(String name, List<TextEdit> edits) {
        List<TextEdit> lastFirst = new ArrayList<>(edits);
        lastFirst.sort(
                Comparator.comparingInt(edit -> -offset(name, edit.getRange().getStart())));
        List<TextDocumentContentChangeEvent> changes = new ArrayList<>();
        for (TextEdit edit : lastFirst) {
            Range range = edit.getRange();
            texts.put(
                    name,
                    new StringBuilder(text(name))
                            .replace(offset(name, range.getStart()), offset(name, range.getEnd()), edit.getNewText())
                            .toString());
            changes.add(new TextDocumentContentChangeEvent(range, edit.getNewText()));
        }
        send(name, changes);
    }

    private void send(String name, List<TextDocumentContentChangeEvent> changes) {
        int version = versions.merge(name, 1, Integer::sum);
        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri(name), version), changes));
    }

    /** The next that the server publishes for the file, which must be for its present version. */
    List<Diagnostic> diagnostics(String name) throws InterruptedException {
        PublishDiagnosticsParams next = published(name);
        assertEquals(versions.get(name), next.getVersion());
        return next.getDiagnostics();
    }

    PublishDiagnosticsParams published(String name) throws InterruptedException {
        return take(queueOf(uri(name)));
    }

    /** Skips to the next message of a kind, other than diagnostics. */
    <T> T next(Class<T> kind) throws InterruptedException {
        Object message = take(others);
        return kind.isInstance(message) ? kind.cast(message) : next(kind);
    }

    private static <T> T take(BlockingQueue<T> queue) throws InterruptedException {
        T next = queue.poll(PATIENCE_MINUTES, MINUTES);
        assertNotNull(next, "the server said nothing");
        return next;
    }

    CompletableFuture<Hover> askHover(String name, int offset) {
        return server.getTextDocumentService()
                .hover(new HoverParams(new TextDocumentIdentifier(uri(name)), position(name, offset)));
    }

    /** At the start of the first occurrence of some text. */
    Hover hover(String name, String at) throws Exception {
        return await(askHover(name, offsetOf(name, at)));
    }

    List<CodeAction> actions(String name, String at, String... only) throws Exception {
        int offset = offsetOf(name, at);
        CodeActionParams request = new CodeActionParams(
                new TextDocumentIdentifier(uri(name)),
                range(name, offset, offset),
                new CodeActionContext(List.of(), only.length == 0 ? null : List.of(only)));
        return await(server.getTextDocumentService().codeAction(request)).stream()
                .map(Either::getRight)
                .toList();
    }

    String text(String name) {
        return texts.get(name);
    }

    String text(String name, Range range) {
        return text(name).substring(offset(name, range.getStart()), offset(name, range.getEnd()));
    }

    private int offsetOf(String name, String part) {
        assertTrue(text(name).contains(part), part);
        return text(name).indexOf(part);
    }

    private Range range(String name, int start, int end) {
        return new Range(position(name, start), position(name, end));
    }

    private Position position(String name, int offset) {
        String[] lines = text(name).substring(0, offset).split("\r\n|\r|\n", -1);
        return new Position(lines.length - 1, lines[lines.length - 1].length());
    }

    private int offset(String name, Position position) {
        for (int offset = text(name).length(); offset >= 0; offset--) {
            if (position(name, offset).equals(position)) {
                return offset;
            }
        }
        throw new AssertionError(position + " lies outside the text");
    }

    private BlockingQueue<PublishDiagnosticsParams> queueOf(String uri) {
        return published.computeIfAbsent(uri, unused -> new LinkedBlockingQueue<>());
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
        queueOf(diagnostics.getUri()).add(diagnostics);
    }

    @Override
    public CompletableFuture<Void> registerCapability(RegistrationParams registration) {
        others.add(registration);
        return completedFuture(null);
    }

    @Override
    public CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams document) {
        others.add(document);
        return completedFuture(new ShowDocumentResult(true));
    }

    @Override
    public void showMessage(MessageParams message) {
        others.add(message);
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        return completedFuture(null);
    }

    @Override
    public void logMessage(MessageParams message) {}

    @Override
    public void telemetryEvent(Object event) {}
}

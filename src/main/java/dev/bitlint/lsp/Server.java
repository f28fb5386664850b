package dev.bitlint.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.gson.JsonPrimitive;
import dev.bitlint.report.Report;
import dev.bitlint.scan.settings.Settings;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** One connection to an editor, from {@code initialize} to {@code exit}. */
public final class Server implements LanguageServer {
    private final Settings.Builder settings;
    private final Pages pages;
    private final CompletableFuture<@Nullable Void> end = new CompletableFuture<>();
    private @Nullable LanguageClient client;
    private Abilities abilities = Abilities.of(null);
    private volatile @Nullable Session session;
    private volatile boolean isShutDown;

    private Server(Settings.Builder settings) {
        pages = new Pages(settings.build().catalog());
        this.settings = settings;
    }

    /**
     * Serves until the editor sends {@code exit} or closes the input.
     *
     * @param settings for every scan; the server fills in the file
     * @return whether the editor asked for a shutdown first
     */
    public static boolean run(InputStream in, OutputStream out, Settings.Builder settings) {
        Server server = new Server(settings);
        ExecutorService reader = Executors.newSingleThreadExecutor(Session.daemon("bitlint-reader"));
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out, reader, null);
        server.client = launcher.getRemoteProxy();
        var unused = launcher.startListening();
        // The one thread gets to this when the input ends.
        reader.execute(server::exit);
        reader.shutdown();
        server.end.join();
        server.stop();
        return server.isShutDown;
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams parameters) {
        if (session != null || isShutDown) {
            throw refusal(ResponseErrorCode.InvalidRequest, "the server was initialised before");
        }
        abilities = Abilities.of(parameters.getCapabilities());
        session = new Session(client(), abilities, pages, settings);
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        capabilities.setHoverProvider(true);
        capabilities.setCodeActionProvider(new CodeActionOptions(Actions.KINDS));
        capabilities.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(Pages.COMMAND)));
        return completedFuture(new InitializeResult(capabilities, new ServerInfo("bitlint", Report.toolVersion())));
    }

    @Override
    public void initialized(InitializedParams parameters) {
        if (abilities.watchesFiles()) {
            FileSystemWatcher sources = new FileSystemWatcher(Either.forLeft("**/*.{java,toml}"));
            var unused = client().registerCapability(new RegistrationParams(List.of(new Registration(
                    "sources",
                    "workspace/didChangeWatchedFiles",
                    new DidChangeWatchedFilesRegistrationOptions(List.of(sources))))));
        }
    }

    @Override
    public void setTrace(SetTraceParams parameters) {}

    @Override
    public CompletableFuture<Object> shutdown() {
        isShutDown = true;
        stop();
        return completedFuture(null);
    }

    @Override
    public void exit() {
        end.complete(null);
    }

    private synchronized void stop() {
        Session stopped = session;
        session = null;
        if (stopped != null) {
            stopped.close();
        }
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return new DocumentMessages(this::session);
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceMessages();
    }

    private Session session() {
        Session current = session;
        if (current == null) {
            throw isShutDown
                    ? refusal(ResponseErrorCode.InvalidRequest, "the server was shut down")
                    : refusal(ResponseErrorCode.ServerNotInitialized, "`initialize` must come first");
        }
        return current;
    }

    private LanguageClient client() {
        return Objects.requireNonNull(client);
    }

    static ResponseErrorException refusal(ResponseErrorCode code, String message) {
        return new ResponseErrorException(new ResponseError(code, message, null));
    }

    private final class WorkspaceMessages implements WorkspaceService {
        @Override
        public void didChangeWatchedFiles(DidChangeWatchedFilesParams parameters) {
            session().diskChanged();
        }

        /** All settings are the project's, so that the editor and the build agree. */
        @Override
        public void didChangeConfiguration(DidChangeConfigurationParams parameters) {}

        @Override
        public CompletableFuture<Object> executeCommand(ExecuteCommandParams parameters) {
            List<Object> arguments = Objects.requireNonNullElse(parameters.getArguments(), List.of());
            if (!parameters.getCommand().equals(Pages.COMMAND)
                    || arguments.size() != 1
                    || !(arguments.get(0) instanceof JsonPrimitive rule)) {
                throw refusal(ResponseErrorCode.InvalidParams, "the only command is " + Pages.COMMAND + " RULE");
            }
            pages.show(rule.getAsString(), client(), abilities);
            return completedFuture(null);
        }
    }
}

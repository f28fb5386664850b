package dev.bitlint.lsp;

import static dev.bitlint.lsp.Editor.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.ir.Node;
import dev.bitlint.scan.settings.RuleCatalog;
import dev.bitlint.scan.settings.Settings;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class SessionTest extends EditorTest {
    /** Holds up the scan of a method named {@code hold}, and crashes on one named {@code crash}. */
    public static final class Obstacle implements Rule {
        static final CompletableFuture<Void> REACHED = new CompletableFuture<>();
        static final CompletableFuture<Void> CLEARED = new CompletableFuture<>();
        static final Queue<String> SEEN = new ConcurrentLinkedQueue<>();

        @Override
        public String id() {
            return "acme-obstacle";
        }

        @Override
        public List<Subscription> subscriptions() {
            return List.of(Subscription.bitOperator());
        }

        @Override
        public void check(Node node, Check check) {
            String name = node.routine().name();
            SEEN.add(name);
            if (name.equals("hold")) {
                REACHED.complete(null);
                CLEARED.join();
            } else if (name.equals("crash")) {
                throw new IllegalStateException("on purpose");
            }
        }
    }

    @Test
    void anEditCancelsTheWorkOnOlderTexts() throws Exception {
        connectWithObstacle();
        editor.openQuietly(
                FILE, "class Bits { int hold(int n) { return n & 1; } long first(int n) { return 1 << n; } }");
        await(Obstacle.REACHED);
        CompletableFuture<Hover> overtaken = editor.askHover(FILE, 38);
        editor.replaceQuietly(FILE, "first", "second");
        editor.replaceQuietly(FILE, "second", "third");
        editor.inStep();
        Obstacle.CLEARED.complete(null);

        assertMarks(FILE, editor.diagnostics(FILE), RULE + ": 1 << n");
        assertRefused(ResponseErrorCode.ContentModified, () -> await(overtaken));
        assertTrue(Obstacle.SEEN.contains("third"));
        assertFalse(Obstacle.SEEN.contains("second"));
        assertFalse(Obstacle.SEEN.contains("first"));
        assertNotNull(editor.hover(FILE, "&"));
    }

    @Test
    void aCrashIsShownAndPasses() throws Exception {
        connectWithObstacle();
        List<Diagnostic> found = editor.open(FILE, BUG.replace("flag", "crash"));
        assertMarks(FILE, found, "not-analysed: class Bits {");
        assertTrue(found.get(0).getMessage().contains("on purpose"), found::toString);
        assertMarks(FILE, editor.replace(FILE, "crash", "flag"), RULE + ": 1 << n");
    }

    @Test
    void endsWellAfterAShutdown() throws Exception {
        await(editor.server.shutdown());
        assertRefused(ResponseErrorCode.InvalidRequest, editor::inStep);
        editor.server.exit();
        assertTrue(await(editor.wasShutDown));
    }

    @Test
    void endsWhenTheEditorDies() throws Exception {
        editor.open(FILE, BUG);
        editor.hangUp();
        assertFalse(await(editor.wasShutDown));
    }

    @Test
    void refusesRequestsOutOfTurn() throws Exception {
        assertRefused(ResponseErrorCode.InvalidRequest, () -> editor.initialize(true));
        assertRefused(ResponseErrorCode.ServerNotInitialized, reconnect(Settings.in(folder))::inStep);
    }

    @Test
    void explainsNothingButRules() {
        for (List<Object> arguments : List.<List<Object>>of(List.of(), List.of("../page"), List.of(List.of(RULE)))) {
            assertRefused(
                    ResponseErrorCode.InvalidParams,
                    () -> await(editor.server
                            .getWorkspaceService()
                            .executeCommand(new ExecuteCommandParams(Pages.COMMAND, arguments))));
        }
    }

    private void connectWithObstacle() throws Exception {
        editor.write("rules/META-INF/services/" + Rule.class.getName(), Obstacle.class.getName());
        ClassLoader loader = new URLClassLoader(
                new URL[] {folder.resolve("rules").toUri().toURL()}, getClass().getClassLoader());
        reconnect(Settings.in(folder).catalog(RuleCatalog.onClassPath(loader))).initialize(true);
    }

    private static void assertRefused(ResponseErrorCode code, Executable request) {
        Throwable cause = assertThrows(ExecutionException.class, request).getCause();
        assertEquals(
                code.getValue(),
                assertInstanceOf(ResponseErrorException.class, cause)
                        .getResponseError()
                        .getCode());
    }
}

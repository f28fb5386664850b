package dev.bitlint.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.bitlint.scan.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * The open documents, and the order of the work on them. The thread that reads messages only notes each change, which
 * starts a new round and so cancels the one under way. One worker does all the analysis.
 */
final class Session {
    private static final int SECONDS_BETWEEN_LOOKS_AT_SETTINGS = 1;

    private final LanguageClient client;
    private final Abilities abilities;
    private final Pages pages;
    private final ScheduledThreadPoolExecutor worker =
            new ScheduledThreadPoolExecutor(1, daemon("bitlint-server"), new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicLong round = new AtomicLong();

    /** The one edited last comes first. */
    private volatile List<Document> open = List.of();

    // These two are the worker's alone.
    private final Analysis analysis;
    private final Map<String, PublishDiagnosticsParams> published = new HashMap<>();

    Session(LanguageClient client, Abilities abilities, Pages pages, Settings.Builder settings) {
        this.client = client;
        this.abilities = abilities;
        this.pages = pages;
        analysis = new Analysis(settings);
        var unused = worker.scheduleWithFixedDelay(
                this::lookAtSettings,
                SECONDS_BETWEEN_LOOKS_AT_SETTINGS,
                SECONDS_BETWEEN_LOOKS_AT_SETTINGS,
                TimeUnit.SECONDS);
    }

    static ThreadFactory daemon(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** The executor would keep a crash to itself. Editors keep the standard error as the server's log. */
    private void later(Runnable work) {
        worker.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException | Error crash) {
                Logger.getLogger(Session.class.getName()).log(Level.SEVERE, "bitlint crashed", crash);
            }
        });
    }

    Optional<Document> document(String uri) {
        return open.stream().filter(document -> document.uri().equals(uri)).findFirst();
    }

    void put(Document document) {
        List<Document> changed = allBut(document);
        changed.add(0, document);
        open = List.copyOf(changed);
        startRound();
    }

    void remove(Document document) {
        open = List.copyOf(allBut(document));
        startRound();
        later(() -> {
            published.remove(document.uri());
            client.publishDiagnostics(new PublishDiagnosticsParams(document.uri(), List.of()));
        });
    }

    private List<Document> allBut(Document document) {
        List<Document> others = new ArrayList<>(open);
        others.removeIf(other -> other.uri().equals(document.uri()));
        return others;
    }

    void diskChanged() {
        later(analysis::forgetSourceRoots);
        startRound();
    }

    /** Not every editor watches files, and none watches those above its folders. */
    private void lookAtSettings() {
        if (analysis.haveSettingsChanged()) {
            diskChanged();
        }
    }

    private void startRound() {
        long started = round.incrementAndGet();
        List<Document> documents = open;
        later(() -> checkFrom(0, documents, () -> round.get() != started));
    }

    /** Each document has a turn of its own, so that a request waits for one at most. */
    private void checkFrom(int index, List<Document> documents, BooleanSupplier isStale) {
        if (isStale.getAsBoolean()) {
            return;
        }
        analysis.follow(documents);
        if (index < documents.size()) {
            try {
                Checked checked = analysis.check(documents.get(index), isStale);
                if (!isStale.getAsBoolean()) {
                    publish(checked);
                }
            } catch (CancellationException stale) {
                return;
            }
            later(() -> checkFrom(index + 1, documents, isStale));
        }
    }

    /** Each version gets its diagnostics once, and again only if they change. */
    private void publish(Checked checked) {
        Document document = checked.file().document();
        PublishDiagnosticsParams news =
                new PublishDiagnosticsParams(document.uri(), new Diagnostics(checked, pages).all(), document.version());
        if (!news.equals(published.put(document.uri(), news))) {
            client.publishDiagnostics(news);
        }
    }

    CompletableFuture<Hover> hover(HoverParams request) {
        return answer(
                request.getTextDocument().getUri(),
                (document, isStale) -> analysis.picture(
                                document, document.text().offset(request.getPosition()), isStale)
                        .map(picture -> Hovers.of(picture, document.text(), abilities))
                        .orElse(null));
    }

    CompletableFuture<List<Either<Command, CodeAction>>> actions(CodeActionParams request) {
        return answer(
                request.getTextDocument().getUri(),
                (document, isStale) ->
                        new Actions(analysis.check(document, isStale), pages, abilities).answering(request));
    }

    /** An answer is of no use once the editor has withdrawn its request, or changed the document. */
    private <T> CompletableFuture<T> answer(String uri, BiFunction<Document, BooleanSupplier, @Nullable T> work) {
        Document asked = document(uri).orElse(null);
        if (asked == null) {
            return completedFuture(null);
        }
        CompletableFuture<T> answer = new CompletableFuture<>();
        later(() -> {
            try {
                List<Document> documents = open;
                if (answer.isDone() || !documents.contains(asked)) {
                    throw new CancellationException();
                }
                analysis.follow(documents);
                answer.complete(work.apply(asked, () -> answer.isDone() || !open.contains(asked)));
            } catch (CancellationException stale) {
                answer.completeExceptionally(Server.refusal(ResponseErrorCode.ContentModified, "the text has changed"));
            } catch (RuntimeException | Error crash) {
                answer.completeExceptionally(crash);
            }
        });
        return answer;
    }

    void close() {
        round.incrementAndGet();
        later(analysis::close);
        worker.shutdown();
    }
}

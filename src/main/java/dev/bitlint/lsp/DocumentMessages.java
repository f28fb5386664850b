package dev.bitlint.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The protocol's {@code textDocument/} messages. Those about a document that is not open, or not Java, come to nothing. */
final class DocumentMessages implements TextDocumentService {
    private final Supplier<Session> session;

    DocumentMessages(Supplier<Session> session) {
        this.session = session;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams parameters) {
        Document.of(parameters.getTextDocument()).ifPresent(session.get()::put);
    }

    @Override
    public void didChange(DidChangeTextDocumentParams parameters) {
        session.get()
                .document(parameters.getTextDocument().getUri())
                .map(document -> document.after(parameters))
                .ifPresent(session.get()::put);
    }

    @Override
    public void didClose(DidCloseTextDocumentParams parameters) {
        session.get().document(parameters.getTextDocument().getUri()).ifPresent(session.get()::remove);
    }

    @Override
    public void didSave(DidSaveTextDocumentParams parameters) {
        session.get().diskChanged();
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams parameters) {
        return session.get().hover(parameters);
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams parameters) {
        return session.get().actions(parameters);
    }
}

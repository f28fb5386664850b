package dev.bitlint.lsp;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;

/**
 * One version of an open Java file. It is equal to no other, even with the same text.
 *
 * @param uri as the editor spells it, which is the only spelling that the editor is sure to know again
 */
record Document(String uri, Path path, int version, Text text) {
    /** Empty for all but Java files. Editors also open old revisions and decompiled classes, under other schemes. */
    static Optional<Document> of(TextDocumentItem item) {
        return pathOf(item.getUri())
                .filter(path -> path.toString().endsWith(".java"))
                .map(path -> new Document(item.getUri(), path, item.getVersion(), new Text(item.getText())));
    }

    static Optional<Path> pathOf(String uri) {
        try {
            URI parsed = URI.create(URI.create(uri).toASCIIString());
            return "file".equalsIgnoreCase(parsed.getScheme())
                    ? Optional.of(Path.of(parsed).normalize())
                    : Optional.empty();
        } catch (IllegalArgumentException | FileSystemNotFoundException noLocalFile) {
            return Optional.empty();
        }
    }

    Document after(DidChangeTextDocumentParams changes) {
        Text changed = text;
        for (TextDocumentContentChangeEvent change : changes.getContentChanges()) {
            changed = changed.after(change);
        }
        return new Document(uri, path, changes.getTextDocument().getVersion(), changed);
    }
}

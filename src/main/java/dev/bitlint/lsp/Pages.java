package dev.bitlint.lsp;

import dev.bitlint.report.RulePage;
import dev.bitlint.scan.settings.RuleCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The rules' pages as files, which an editor can open with no network. They lie in a temporary folder until the process ends. */
final class Pages {
    static final String COMMAND = "bitlint.explain";

    private final RuleCatalog catalog;
    private @Nullable Path folder;

    Pages(RuleCatalog catalog) {
        this.catalog = catalog;
    }

    /** Empty if the page cannot be written, which is no reason to hold back a finding. */
    synchronized Optional<String> uriOf(String rule) {
        try {
            // Temporary folders get cleared, and an editor may run for weeks.
            if (folder == null || !Files.isDirectory(folder)) {
                folder = Files.createTempDirectory("bitlint-rules");
                folder.toFile().deleteOnExit();
            }
            Path page = folder.resolve(rule + ".md");
            if (!Files.exists(page)) {
                Files.writeString(page, catalog.describe(rule).page()).toFile().deleteOnExit();
            }
            return Optional.of(page.toUri().toString());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    void show(String rule, LanguageClient client, Abilities abilities) {
        if (!catalog.ids().contains(rule)) {
            throw Server.refusal(ResponseErrorCode.InvalidParams, catalog.unknown(rule));
        }
        Optional<String> page = uriOf(rule).filter(unused -> abilities.showsDocuments());
        if (page.isPresent()) {
            ShowDocumentParams request = new ShowDocumentParams(page.get());
            request.setTakeFocus(true);
            var unused = client.showDocument(request);
        } else {
            client.showMessage(new MessageParams(MessageType.Info, RulePage.text(catalog.describe(rule), false)));
        }
    }
}

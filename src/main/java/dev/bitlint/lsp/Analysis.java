package dev.bitlint.lsp;

import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.hover.Picture;
import dev.bitlint.scan.Workspace;
import dev.bitlint.scan.discovery.Modules;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.Progress;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Scans an open file as {@code bitlint scan FILE} would if all open files were saved. It belongs to one thread. */
final class Analysis {
    private record Cancellable(BooleanSupplier isStale) implements Progress {
        @Override
        public void advanced(int done, int total) {}

        @Override
        public boolean isCancelled() {
            return isStale.getAsBoolean();
        }
    }

    private final Workspace workspace = new Workspace();
    private final Settings.Builder options;
    private final Settings common;
    private final Map<String, OpenFile> files = new HashMap<>();
    private final Map<String, SettingsFiles> settingsFiles = new HashMap<>();
    private final Map<String, List<Path>> sourceRoots = new HashMap<>();

    Analysis(Settings.Builder options) {
        // Results of unsaved text stay in memory.
        this.options = options.cache(null).threads(1);
        common = options.build();
    }

    /** Takes these to be the open documents from now on. */
    void follow(List<Document> documents) {
        var uris = documents.stream().map(Document::uri).collect(Collectors.toSet());
        List.of(files, settingsFiles, sourceRoots).forEach(each -> each.keySet().retainAll(uris));
        for (Document document : documents) {
            OpenFile earlier = files.get(document.uri());
            if (earlier == null || !earlier.document().equals(document)) {
                Optional<String> error = Engine.syntaxError(document.text().content(), common.release());
                files.put(document.uri(), new OpenFile(document, error.orElse(null), earlier));
            }
        }
    }

    /** Whatever goes wrong is the file's problem, but for the {@link CancellationException} of a stale scan. */
    Checked check(Document document, BooleanSupplier isStale) {
        OpenFile file = Objects.requireNonNull(files.get(document.uri()));
        Map<Path, OpenFile> open = seenFrom(file);
        String failure;
        try {
            Settings settings = settingsOf(document, isStale);
            SettingsFiles watched =
                    settingsFiles.computeIfAbsent(document.uri(), uri -> new SettingsFiles(document.path(), settings));
            ScanResult result = workspace.scan(settings, texts(open));
            watched.add(result.settingsFiles());
            List<String> problems =
                    result.problems().stream().map(Problem::message).toList();
            return new Checked(
                    file, result.findings(), problems, result.filesScanned() == 0, common.workingDirectory(), open);
        } catch (CancellationException stale) {
            throw stale;
        } catch (ScanException refused) {
            failure = String.valueOf(refused.getMessage());
        } catch (RuntimeException | Error crash) {
            failure = "bitlint crashed with " + crash;
        }
        return new Checked(file, List.of(), List.of(failure), false, common.workingDirectory(), open);
    }

    /** Empty while the text does not parse or the settings are wrong, of which the diagnostics tell. */
    Optional<Picture> picture(Document document, int offset, BooleanSupplier isStale) {
        OpenFile file = Objects.requireNonNull(files.get(document.uri()));
        if (file.reasonForStandIn().isPresent()) {
            return Optional.empty();
        }
        try {
            return Picture.at(workspace, settingsOf(document, isStale), texts(seenFrom(file)), document.path(), offset);
        } catch (ScanException refused) {
            return Optional.empty();
        }
    }

    private Settings settingsOf(Document document, BooleanSupplier isStale) {
        List<Path> paths = List.of(document.path());
        return options.paths(paths)
                .sourceRoots(sourceRoots.computeIfAbsent(
                        document.uri(), uri -> Modules.sourceRootsAround(common.workingDirectory(), paths)))
                .progress(new Cancellable(isStale))
                .build();
    }

    /** Another file that has never parsed is read from the disk, where it may. */
    private Map<Path, OpenFile> seenFrom(OpenFile scanned) {
        Map<Path, OpenFile> open = new HashMap<>();
        files.values().stream().filter(file -> file.lastParsed().isPresent()).forEach(file -> add(file, open));
        add(scanned, open);
        return open;
    }

    /** A scan may come to a file by way of a symlink, or not. */
    private static void add(OpenFile file, Map<Path, OpenFile> open) {
        Path path = file.document().path();
        open.put(path, file);
        try {
            open.put(PathText.real(path), file);
        } catch (IOException unreachable) {
            // Its own scan reports that.
        }
    }

    private static Map<Path, String> texts(Map<Path, OpenFile> open) {
        Map<Path, String> texts = new HashMap<>();
        open.forEach((path, file) -> texts.put(path, file.analysed().content()));
        return texts;
    }

    boolean haveSettingsChanged() {
        boolean changed = false;
        for (SettingsFiles each : settingsFiles.values()) {
            changed |= each.hasChanged();
        }
        return changed;
    }

    /** The build may have gained a module. The workspace notices all else by itself. */
    void forgetSourceRoots() {
        sourceRoots.clear();
    }

    void close() {
        workspace.close();
    }
}

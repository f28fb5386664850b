package dev.bitlint.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;

/** How long the language server takes from an edit to its diagnostics, and whether its memory grows. */
record Editing(Bitlint bitlint, int timedEdits, int allEdits) {
    private static final int FILES = 5;
    private static final int SAMPLES = 5;
    private static final Pattern SHIFT = Pattern.compile(" (<<|>>>?)=? ");

    Editing(Bitlint bitlint) {
        this(bitlint, 200, 10_000);
    }

    /** One server holds all the files open. No edit is left out of the times, not even a cold server's first. */
    void run(Path sources, String forMemory) throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess(bitlint.command("server", sources, "server"))) {
            System.out.printf("%n### From an edit to its diagnostics: %d edits a file%n%n", timedEdits);
            System.out.println(
                    "| File | Lines | Opening | Median | 95th percentile | Slowest | Processor time an edit |");
            System.out.println("|---|--:|--:|--:|--:|--:|--:|");
            for (Path file : largestWithBitCode(sources)) {
                time(server, file);
            }
            watchMemory(server, sources.resolve(forMemory));
        }
    }

    private static List<Path> largestWithBitCode(Path sources) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path file : Folders.javaFiles(sources)) {
            String text = Files.readString(file);
            if (SHIFT.matcher(text).find() && !Typist.placesIn(text).isEmpty()) {
                files.add(file);
            }
        }
        files.sort(Comparator.comparingLong(file -> -file.toFile().length()));
        return files.subList(0, FILES);
    }

    private void time(ServerProcess server, Path file) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Typist typist = new Typist(server, file);
        double opening = millisecondsSince(start);
        Duration before = server.processorTime();
        double[] times = new double[timedEdits];
        for (int edit = 0; edit < timedEdits; edit++) {
            start = System.nanoTime();
            typist.type(edit % 2 == 0 ? Line.RIGHT : Line.WRONG);
            times[edit] = millisecondsSince(start);
        }
        Arrays.sort(times);
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.0f ms | %.0f ms | %.0f ms | %.0f ms | %d ms |%n",
                file.getFileName(),
                Folders.lines(file),
                opening,
                times[timedEdits / 2],
                times[(timedEdits * 95 - 1) / 100],
                times[timedEdits - 1],
                server.processorTime().minus(before).toMillis() / timedEdits);
    }

    private void watchMemory(ServerProcess server, Path file) throws IOException, InterruptedException {
        System.out.printf("%n### The server's memory: further edits and hovers in %s%n%n", file.getFileName());
        System.out.println("| Edits | Live heap | Peak memory |");
        System.out.println("|--:|--:|--:|");
        Typist typist = new Typist(server, file);
        for (int edit = 1; edit <= allEdits; edit++) {
            typist.type(Line.values()[edit % Line.values().length]);
            if (edit % 10 == 0) {
                typist.hover();
            }
            if (edit == allEdits / 100 || edit % (allEdits / SAMPLES) == 0) {
                System.out.printf(
                        Locale.ROOT,
                        "| %,d | %.1f MB | %d MB |%n",
                        edit,
                        server.liveBytes() / 1048576.0,
                        server.peakBytes() >> 20);
            }
        }
    }

    private static double millisecondsSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    /** What an edit adds, and the diagnostic that its line must get, if any. */
    private enum Line {
        RIGHT("1L << (System.in.hashCode() & 63));", ""),
        WRONG("1 << (System.in.hashCode() & 63));", "int-shift-to-long"),
        UNFINISHED("1 << ;", "not-analysed");

        final String end;
        final String expected;

        Line(String end, String expected) {
            this.end = end;
            this.expected = expected;
        }
    }

    /** Moves a line of bit code from one method to another. A new number in it keeps any text from coming twice. */
    private static final class Typist {
        private static final String START = "System.out.println(System.nanoTime() & ";

        private final ServerProcess server;
        private final String uri;
        private final List<Integer> places;
        private final Random random = new Random(1);
        private int version = 1;
        private int line = -1;

        Typist(ServerProcess server, Path file) throws IOException, InterruptedException {
            this.server = server;
            uri = file.toUri().toString();
            String text = Files.readString(file);
            places = placesIn(text);
            server.documents().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "java", version, text)));
            server.diagnostics(uri, version);
        }

        /** The lines where a statement can go in: before a {@code return} that follows another. */
        static List<Integer> placesIn(String text) {
            List<String> lines = text.lines().map(String::strip).toList();
            return IntStream.range(1, lines.size())
                    .filter(at -> lines.get(at).matches("return\\b.*")
                            && lines.get(at - 1).matches(".*[;{}]"))
                    .boxed()
                    .toList();
        }

        void type(Line kind) throws IOException, InterruptedException {
            List<TextDocumentContentChangeEvent> changes = new ArrayList<>();
            if (line >= 0) {
                changes.add(change(line, line + 1, ""));
            }
            line = places.get(random.nextInt(places.size()));
            version++;
            changes.add(change(line, line, START + version + "L | " + kind.end + "\n"));
            server.documents()
                    .didChange(new DidChangeTextDocumentParams(
                            new VersionedTextDocumentIdentifier(uri, version), changes));
            List<Diagnostic> found = server.diagnostics(uri, version);
            if (!found.stream()
                    .filter(each -> each.getRange().getStart().getLine() == line)
                    .map(each -> each.getCode().getLeft())
                    .collect(Collectors.joining())
                    .contains(kind.expected)) {
                throw new IOException("line " + (line + 1) + " of " + uri + " got " + found);
            }
        }

        void hover() {
            server.documents()
                    .hover(new HoverParams(new TextDocumentIdentifier(uri), new Position(line, START.length() - 2)))
                    .join();
        }

        private static TextDocumentContentChangeEvent change(int from, int to, String text) {
            return new TextDocumentContentChangeEvent(new Range(new Position(from, 0), new Position(to, 0)), text);
        }
    }
}

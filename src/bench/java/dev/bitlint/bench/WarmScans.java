package dev.bitlint.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A scan that repeats the last one, beside PMD with its own cache. */
record WarmScans(Workspace workspace, Bitlint bitlint, Peers peers, Race race) {
    /** After this long, bitlint trusts a file's time stamps and no longer reads it. */
    private static final long SETTLING_MILLIS = 3000;

    /** Edits a copy of the sources, in each of some files under them in turn. */
    void run(Path sources, String... edited) throws IOException, InterruptedException {
        Path copy = workspace.scratch("warm");
        Folders.copy(Folders.javaFiles(sources), sources, copy);
        Thread.sleep(SETTLING_MILLIS);
        Command ours = bitlint.warmScan("bitlint", copy);
        Command theirs = peers.pmdWithCache(
                "PMD with its cache", copy, workspace.scratch("pmd-cache").resolve("cache"));
        Run.of(ours);
        Run.of(theirs);
        race.run("Again, unchanged: " + Folders.size(copy), List.of(ours, theirs));
        for (String name : edited) {
            Path file = copy.resolve(name);
            // Each round starts with one edit, which is new to both.
            race.run(
                    "Again, with a method's body edited in " + file.getFileName(),
                    List.of(ours.after(() -> edit(file)), theirs));
        }
    }

    /** Adds a statement before the last {@code return}. */
    private static void edit(Path file) throws IOException {
        String text = Files.readString(file, ISO_8859_1);
        int at = text.lastIndexOf("  return ");
        Files.writeString(file, text.substring(0, at) + "  Thread.yield();\n  " + text.substring(at), ISO_8859_1);
    }
}

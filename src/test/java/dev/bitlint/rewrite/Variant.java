package dev.bitlint.rewrite;

import dev.bitlint.fixtures.Batch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;

/** A file of a fixture, written again by one edit. */
record Variant(Original original, Edit edit, int number, String text, List<Change> changes) {
    private static final long SEED = Long.parseLong(System.getProperty("seed", "1"));
    private static final int MOST = Integer.getInteger("variants", 3);

    /** The same for an edit and a file, whatever else is selected. */
    static List<Variant> of(List<Original> originals, List<Edit> edits) {
        return edits.stream()
                .flatMap(edit -> originals.stream().flatMap(original -> of(original, edit).stream()))
                .toList();
    }

    /** Each variant changes one place in every member, so that a file of many look-alikes needs no more than others. */
    private static List<Variant> of(Original original, Edit edit) {
        Random random = new Random((SEED * 31 + (original.name() + edit.id()).hashCode()) * 0x9E3779B97F4A7C15L);
        Code code = new Code(original.source(), random);
        List<List<Change>> members = Focus.byMember(code, original.findings(), edit.changes(code));
        List<Variant> variants = new ArrayList<>();
        // An After file is as a rule easy to keep clean, and more of them would flatter the shares.
        int most = original.isAfter() ? Math.max(1, MOST / 3) : MOST;
        for (int i = 0; i < most; i++) {
            int turn = i;
            List<Change> changes = members.stream()
                    .filter(places -> turn < places.size())
                    .map(places -> places.get(turn))
                    .toList();
            String before = original.source().text();
            String text = original.source()
                    .spliced(
                            0,
                            before.length(),
                            changes.stream()
                                    .flatMap(change -> change.splices().stream())
                                    .toList());
            if (!text.equals(before)) {
                variants.add(new Variant(original, edit, i + 1, text, changes));
            }
        }
        return variants;
    }

    /** Also its folder. */
    String name() {
        return edit.id() + "/" + original.name() + "-" + number;
    }

    boolean settlesGrouping() {
        return changes.stream().anyMatch(Change::settlesGrouping);
    }

    /** The texts by their paths, the rewritten file first. */
    Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        String folder = edit == Edit.PACKAGE ? Surroundings.PACKAGE.replace('.', '/') + "/" : "";
        files.put(folder + original.file().getFileName(), text);
        changes.forEach(change -> files.putAll(change.otherFiles()));
        return files;
    }

    List<Path> writeUnder(Path root) throws IOException {
        List<Path> written = new ArrayList<>();
        for (Map.Entry<String, String> entry : files().entrySet()) {
            Path file = root.resolve(name()).resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            written.add(Files.writeString(file, entry.getValue()));
        }
        return written;
    }

    /** As JDK 17 compiles it: a compact file gets the class that it implies. */
    Batch.Unit unit() {
        return new Batch.Unit(
                name(),
                edit == Edit.COMPACT
                        ? List.of(Surroundings.withImpliedClass(original.source(), text))
                        : List.copyOf(files().values()));
    }

    /** A description of this variant's classes and members, in the original's names. */
    String inOldNames(String description) {
        String plain = Batch.unqualified(description);
        if (edit == Edit.PACKAGE) {
            return plain.replace(Surroundings.PACKAGE + ".", "");
        }
        Map<String, String> oldNames = changes.get(0).oldNames();
        return oldNames.isEmpty()
                ? plain
                : Code.FRESH_NAME
                        .matcher(plain)
                        .replaceAll(
                                name -> Matcher.quoteReplacement(oldNames.getOrDefault(name.group(), name.group())));
    }
}

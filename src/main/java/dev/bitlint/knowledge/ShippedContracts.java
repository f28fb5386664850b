package dev.bitlint.knowledge;

import dev.bitlint.ir.Method;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;

/**
 * The entries in the files that ship. Parsing them all would take a good part of a short scan, so a table is parsed
 * only when a method that it may name is asked about. Thread-safe.
 */
final class ShippedContracts {
    static final List<String> FILES = List.of("jdk.toml", "libraries.toml");

    private static final String HEADER = "\n[[contracts]]";
    private static final Map<String, List<Table>> BY_NAME = index();

    private ShippedContracts() {}

    static List<Entry> named(String name) {
        List<Table> tables = BY_NAME.get(name.equals(Method.CONSTRUCTOR) ? "new" : name);
        if (tables == null) {
            return List.of();
        }

        List<Entry> found = new ArrayList<>();
        for (Table table : tables) {
            found.addAll(table.entries().getOrDefault(name, List.of()));
        }
        return found;
    }

    private static Map<String, List<Table>> index() {
        Map<String, List<Table>> index = new HashMap<>();
        for (String file : FILES) {
            String text = textOf(file);
            for (int start = text.indexOf(HEADER), end; start >= 0; start = end) {
                end = text.indexOf(HEADER, start + 1);
                Table table = new Table(file, text.substring(start, end < 0 ? text.length() : end));
                for (String name : table.possibleNames()) {
                    index.computeIfAbsent(name, unused -> new ArrayList<>()).add(table);
                }
            }
        }
        for (Map.Entry<String, List<Table>> namesakes : index.entrySet()) {
            namesakes.setValue(List.copyOf(namesakes.getValue()));
        }
        return Map.copyOf(index);
    }

    static String textOf(String file) {
        try (InputStream bytes = ShippedContracts.class.getResourceAsStream(file)) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @param text one or more {@code [[contracts]]} tables */
    static List<Entry> parse(String text, String file) {
        TomlParseResult toml = Toml.parse(text);
        if (toml.hasErrors()) {
            throw new IllegalStateException(file + ": " + toml.errors());
        }
        return EntryReader.read(Objects.requireNonNull(toml.getArray("contracts")), file);
    }

    private static final class Table {
        private final String file;
        private final String text;
        private volatile @Nullable Map<String, List<Entry>> entries;

        Table(String file, String text) {
            this.file = file;
            this.text = text;
        }

        /** The last word of each string, or the last before its bracket. A relation is no signature. */
        Set<String> possibleNames() {
            Set<String> names = new HashSet<>();
            for (String piece : text.split("\"", -1)) {
                String head = piece.indexOf('(') < 0 ? piece : piece.substring(0, piece.indexOf('('));
                if (head.indexOf('=') < 0 && head.indexOf('<') < 0) {
                    names.add(head.substring(head.lastIndexOf(' ') + 1));
                }
            }
            return names;
        }

        Map<String, List<Entry>> entries() {
            Map<String, List<Entry>> known = entries;
            if (known == null) {
                known = Entry.byName(parse(text, file));
                entries = known;
            }
            return known;
        }
    }
}

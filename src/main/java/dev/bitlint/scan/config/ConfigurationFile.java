package dev.bitlint.scan.config;

import dev.bitlint.finding.Severity;
import dev.bitlint.scan.RuleCatalog;
import dev.bitlint.scan.ScanException;
import dev.bitlint.scan.Spelling;
import dev.bitlint.scan.discovery.Glob;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads bitlint.toml, and refuses whatever it does not understand with the line. */
final class ConfigurationFile {
    private enum Level {
        OFF,
        ON,
        ERROR,
        WARNING,
        NOTE
    }

    private final Path folder;
    private final String name;
    private FailOn.Level failOn = Configuration.NONE.failOn();
    private final List<Glob> excludes = new ArrayList<>();
    private final Map<String, Boolean> switches = new HashMap<>();
    private final Map<String, Severity> severities = new HashMap<>();

    private ConfigurationFile(Path folder, String name) {
        this.folder = folder;
        this.name = name;
    }

    static Configuration read(Path file, String name) {
        String text;
        try {
            text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new ScanException("cannot read " + name, e);
        }
        TomlParseResult toml = Toml.parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
        if (toml.hasErrors()) {
            TomlParseError first = toml.errors().get(0);
            throw new ScanException(name + ":" + first.position().line() + ": " + first.getMessage());
        }
        ConfigurationFile read = new ConfigurationFile(Objects.requireNonNull(file.getParent()), name);
        read.eachEntry(toml, read::setting);
        return new Configuration(read.failOn, read.excludes, read.switches, read.severities);
    }

    private void setting(String key, Object value) {
        switch (key) {
            case "fail-on" ->
                failOn = FailOn.Level.named(as(String.class, value, "`fail-on` takes a string, such as \"error\""));
            case "exclude" -> {
                String expected = "`exclude` takes a list of strings, such as [\"legacy/**\"]";
                for (Object glob : as(TomlArray.class, value, expected).toList()) {
                    excludes.add(new Glob(as(String.class, glob, expected), List.of(folder)));
                }
            }
            case "rules" ->
                eachEntry(
                        as(TomlTable.class, value, "`rules` is a table: write [rules], then one rule a line"),
                        this::rule);
            default -> throw new ScanException(Spelling.unknown("key", key, List.of("fail-on", "exclude", "rules")));
        }
    }

    private void rule(String id, Object value) {
        if (id.equals("fail-on") || id.equals("exclude")) {
            throw new ScanException("`" + id + "` belongs above the [rules] line");
        }
        RuleCatalog.requireKnown(id);
        String word = as(String.class, value, "a rule takes \"off\", \"on\", \"error\", \"warning\" or \"note\"");
        Level level = Spelling.constant("level", word, Level.values());
        switches.put(id, level != Level.OFF);
        if (level != Level.OFF && level != Level.ON) {
            severities.put(id, Severity.valueOf(level.name()));
        }
    }

    private void eachEntry(TomlTable table, BiConsumer<String, Object> action) {
        for (Map.Entry<String, Object> entry : table.entrySet()) {
            try {
                action.accept(entry.getKey(), entry.getValue());
            } catch (ScanException e) {
                String message = String.valueOf(e.getMessage());
                TomlPosition at = Objects.requireNonNull(table.inputPositionOf(List.of(entry.getKey())));
                // A mistake inside a table already has its own line.
                throw message.startsWith(name + ":") ? e : new ScanException(name + ":" + at.line() + ": " + message);
            }
        }
    }

    private static <T> T as(Class<T> type, Object value, String expected) {
        if (!type.isInstance(value)) {
            throw new ScanException(expected);
        }
        return type.cast(value);
    }
}

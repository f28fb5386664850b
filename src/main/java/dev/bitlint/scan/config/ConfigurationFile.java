package dev.bitlint.scan.config;

import dev.bitlint.finding.Severity;
import dev.bitlint.knowledge.ContractException;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.scan.config.Configuration.Levels;
import dev.bitlint.scan.settings.Glob;
import dev.bitlint.scan.settings.RuleCatalog;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.scan.settings.Spelling;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    private static final List<String> KEYS =
            List.of("extends", "fail-on", "exclude", "encoding", "rules", "overrides", "contracts");

    /** Symlinks can hide a circle. */
    private static final int LONGEST_CHAIN = 32;

    /** This file, after those that extend it. */
    private final List<Path> chain;

    private final Function<Path, String> names;
    private final RuleCatalog catalog;
    private final String name;
    private FailOn.Level failOn = Configuration.NONE.failOn();
    private @Nullable Charset encoding;
    private Contracts contracts = Configuration.NONE.contracts();
    private Levels levels = Levels.NONE;
    private final List<Glob> excludes = new ArrayList<>();
    private final List<Configuration.ForPaths> overrides = new ArrayList<>();

    private ConfigurationFile(List<Path> chain, Function<Path, String> names, RuleCatalog catalog) {
        this.chain = chain;
        this.names = names;
        this.catalog = catalog;
        name = names.apply(file());
    }

    /** {@code names} spells each file that is read, for messages. */
    static Configuration read(Path file, Function<Path, String> names, RuleCatalog catalog) {
        return new ConfigurationFile(List.of(file), names, catalog).read();
    }

    private Path file() {
        return chain.get(chain.size() - 1);
    }

    private Configuration read() {
        String text;
        try {
            text = new String(Files.readAllBytes(file()), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new ScanException("cannot read " + name, e);
        }
        TomlParseResult toml = Toml.parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
        if (toml.hasErrors()) {
            TomlParseError first = toml.errors().get(0);
            throw new ScanException(name + ":" + first.position().line() + ": " + first.getMessage());
        }
        // What is inherited comes first, wherever the key stands.
        eachEntry(toml, (key, value) -> {
            if (key.equals("extends")) {
                inherit(as(String.class, value, "`extends` takes the path of a file, such as \"../bitlint.toml\""));
            }
        });
        eachEntry(toml, this::setting);
        return new Configuration(failOn, excludes, encoding, contracts, levels, overrides);
    }

    private void inherit(String path) {
        Path base;
        try {
            base = file().resolveSibling(path).normalize();
        } catch (InvalidPathException e) {
            throw new ScanException("`" + path + "` is not a path");
        }
        if (chain.contains(base) || chain.size() > LONGEST_CHAIN) {
            throw new ScanException("`extends` leads in a circle back to " + names.apply(base));
        } else if (!Files.isRegularFile(base)) {
            throw new ScanException("there is no file " + names.apply(base) + " to extend");
        }
        Configuration inherited = new ConfigurationFile(
                        Stream.concat(chain.stream(), Stream.of(base)).toList(), names, catalog)
                .read();
        failOn = inherited.failOn();
        encoding = inherited.encoding();
        contracts = inherited.contracts();
        levels = inherited.levels();
        excludes.addAll(inherited.excludes());
        overrides.addAll(inherited.overrides());
    }

    private void setting(String key, Object value) {
        switch (key) {
            case "extends" -> {}
            case "fail-on" ->
                failOn = FailOn.Level.named(as(String.class, value, "`fail-on` takes a string, such as \"error\""));
            case "exclude" -> excludes.addAll(globs(key, value));
            case "encoding" ->
                encoding =
                        Settings.encoding(as(String.class, value, "`encoding` takes a string, such as \"ISO-8859-1\""));
            case "rules" ->
                levels = levels.then(levels(value, "`rules` is a table: write [rules], then one rule a line"));
            case "overrides" -> {
                String expected = "`overrides` is a list of tables: write [[overrides]], then `paths` and `rules`";
                as(TomlArray.class, value, expected)
                        .toList()
                        .forEach(entry -> override(as(TomlTable.class, entry, expected)));
            }
            case "contracts" -> {
                try {
                    contracts = contracts.with(
                            as(
                                    TomlArray.class,
                                    value,
                                    "`contracts` is a list of tables: write [[contracts]] above each"),
                            name);
                } catch (ContractException e) {
                    throw new ScanException(String.valueOf(e.getMessage()));
                }
            }
            default -> throw new ScanException(Spelling.unknown("key", key, KEYS));
        }
    }

    private void override(TomlTable entry) {
        List<Glob> paths = new ArrayList<>();
        List<Levels> rules = new ArrayList<>();
        eachEntry(entry, (key, value) -> {
            switch (key) {
                case "paths" -> paths.addAll(globs(key, value));
                case "rules" -> rules.add(levels(value, "`rules` is a table, such as { sign-extension = \"off\" }"));
                default -> throw new ScanException(Spelling.unknown("key", key, List.of("paths", "rules")));
            }
        });
        if (paths.isEmpty() || rules.isEmpty()) {
            throw new ScanException("each [[overrides]] needs `paths` and `rules`");
        }
        overrides.add(new Configuration.ForPaths(paths, rules.get(0)));
    }

    /** A glob may start from this file's folder, or from that of a file that extends it. */
    private List<Glob> globs(String key, Object value) {
        String expected = "`" + key + "` takes a list of strings, such as [\"legacy/**\"]";
        List<Path> folders = chain.stream()
                .map(file -> Objects.requireNonNull(file.getParent()))
                .toList();
        return as(TomlArray.class, value, expected).toList().stream()
                .map(glob -> new Glob(as(String.class, glob, expected), folders))
                .toList();
    }

    private Levels levels(Object table, String expected) {
        Levels read = new Levels(new HashMap<>(), new HashMap<>());
        eachEntry(as(TomlTable.class, table, expected), (id, value) -> {
            if (KEYS.contains(id)) {
                throw new ScanException("`" + id + "` belongs above the [rules] line");
            }
            catalog.requireKnown(id);
            String word = as(String.class, value, "a rule takes \"off\", \"on\", \"error\", \"warning\" or \"note\"");
            Level level = Spelling.constant("level", word, Level.values());
            read.switches().put(id, level != Level.OFF);
            if (level != Level.OFF && level != Level.ON) {
                read.severities().put(id, Severity.valueOf(level.name()));
            }
        });
        return read;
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

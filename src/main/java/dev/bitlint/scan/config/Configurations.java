package dev.bitlint.scan.config;

import dev.bitlint.scan.settings.Glob;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ProjectFiles;
import dev.bitlint.scan.settings.Settings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The configuration of each file of one scan. Every bitlint.toml is read once. */
public final class Configurations {
    private final Settings settings;
    private final ProjectFiles files;
    private final Set<Path> applied = new HashSet<>();
    private final Map<Path, Configuration> read = new HashMap<>();
    private final Map<Configuration.Levels, ActiveRules> rules = new HashMap<>();

    /** Refuses a wrong flag, or a wrong file above the scanned paths, before any work is done. */
    public Configurations(Settings settings) {
        this.settings = settings;
        files = new ProjectFiles(settings);
        for (Path path : settings.absolute(settings.paths())) {
            rules(path);
        }
    }

    /** What the nearest file says. */
    public Configuration of(Path path) {
        List<Path> above = files.configs(path);
        return above.isEmpty() ? Configuration.NONE : read(above.get(0));
    }

    public ActiveRules rules(Path path) {
        return rules.computeIfAbsent(
                of(path).levelsFor(path), levels -> ActiveRules.of(settings.catalog(), settings.rules(), levels));
    }

    public Charset encoding(Path path) {
        Charset named = settings.encoding() != null ? settings.encoding() : of(path).encoding();
        return Objects.requireNonNullElse(named, StandardCharsets.UTF_8);
    }

    /** A bitlint.toml inside an excluded folder does not bring the folder back, and is not read. */
    public boolean excludes(Path path) {
        List<Path> above = files.configs(path);
        for (int index = above.size() - 1; index >= 0; index--) {
            if (Glob.anyMatches(read(above.get(index)).excludes(), path)) {
                return true;
            }
        }
        return false;
    }

    /** The files that have had a say so far. */
    public Set<Path> applied() {
        return applied;
    }

    private String nameOf(Path file) {
        applied.add(file);
        return PathText.relative(settings.workingDirectory(), file);
    }

    private Configuration read(Path file) {
        Configuration known = read.get(file);
        if (known == null) {
            known = ConfigurationFile.read(file, this::nameOf, settings.catalog());
            read.put(file, known);
        }
        return known;
    }
}

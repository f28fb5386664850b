package dev.bitlint.scan.config;

import dev.bitlint.scan.PathText;
import dev.bitlint.scan.Settings;
import dev.bitlint.scan.discovery.Glob;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The configuration of each file of one scan. Every bitlint.toml is read once. */
public final class Configurations {
    private final Settings settings;
    private final ProjectFiles files;
    private final Map<Path, Configuration> read = new HashMap<>();
    private final Map<Configuration, ActiveRules> rules = new HashMap<>();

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
        return rules.computeIfAbsent(of(path), configuration -> ActiveRules.of(settings.rules(), configuration));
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
        return read.keySet();
    }

    private Configuration read(Path file) {
        Configuration known = read.get(file);
        if (known == null) {
            known = ConfigurationFile.read(file, PathText.relative(settings.workingDirectory(), file));
            read.put(file, known);
        }
        return known;
    }
}

package dev.bitlint.scan.config;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.finding.Severity;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.scan.settings.Spelling;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which findings fail a build. */
public final class FailOn {
    /** The quietest severity that does. */
    public enum Level {
        ERROR,
        WARNING,
        NOTE,
        NEVER;

        static Level named(String name) {
            return Spelling.constant("fail-on level", name, values());
        }

        boolean fails(Severity severity) {
            return this != NEVER && severity.isAtLeast(Severity.valueOf(name()));
        }
    }

    public static final FailOn NEVER = new FailOn(path -> Level.NEVER);

    private final Function<String, Level> levelOfPath;

    private FailOn(Function<String, Level> levelOfPath) {
        this.levelOfPath = levelOfPath;
    }

    /** {@code requested} if there is one, else what each file's bitlint.toml says. */
    public static FailOn of(@Nullable String requested, Settings settings) {
        if (requested != null) {
            Level level = Level.named(requested);
            return new FailOn(path -> level);
        }
        Configurations configurations = new Configurations(settings);
        return new FailOn(path -> configurations.of(locate(path, settings)).failOn());
    }

    /** The file, or the nearest folder above it whose name this locale can spell. */
    private static Path locate(String path, Settings settings) {
        try {
            return settings.workingDirectory().resolve(path).normalize();
        } catch (InvalidPathException beyondThisLocale) {
            return locate(path.substring(0, Math.max(0, path.lastIndexOf('/'))), settings);
        }
    }

    public List<Finding> failures(ScanResult result) {
        return result.findings().stream().filter(this::fails).toList();
    }

    public boolean fails(Finding finding) {
        return levelOfPath.apply(finding.path()).fails(finding.severity());
    }
}

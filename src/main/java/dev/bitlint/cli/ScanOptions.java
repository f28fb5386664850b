package dev.bitlint.cli;

import dev.bitlint.scan.discovery.Modules;
import dev.bitlint.scan.settings.Progress;
import dev.bitlint.scan.settings.ScanException;
import dev.bitlint.scan.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The paths and flags that {@code scan}, {@code fix} and {@code baseline} share. */
final class ScanOptions {
    static final String FOR_UNKNOWN_TYPES = "name the libraries with --class-path";

    @Parameters(paramLabel = "PATH", description = "Files and folders. Default: the working directory.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--only",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "RULE",
            completionCandidates = RuleIds.class,
            description = "Run just these rules.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--enable",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "RULE",
            completionCandidates = RuleIds.class,
            description = "Also run these rules.")
    List<String> enable = new ArrayList<>();

    @Option(
            names = "--disable",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "RULE",
            completionCandidates = RuleIds.class,
            description = "Do not run these rules.")
    List<String> disable = new ArrayList<>();

    @Mixin
    RuleJarOption ruleJars = new RuleJarOption();

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leave out files and folders that match. Repeatable.")
    List<String> excludes = new ArrayList<>();

    @Option(names = "--include-generated", description = "Also scan generated code, build output and what git ignores.")
    boolean includeGenerated;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Default: the nearest bitlint-baseline.json above each file.")
    @Nullable
    Path baseline;

    @Option(names = "--config", paramLabel = "FILE", description = "Default: the nearest bitlint.toml above each file.")
    @Nullable
    Path config;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Of the sources. Default: as bitlint.toml says, or UTF-8.")
    @Nullable
    String encoding;

    @Option(
            names = "--class-path",
            paramLabel = "PATHS",
            description = "Jars and class folders that the sources use, as for javac. They are read, never run.")
    List<String> classPath = new ArrayList<>();

    @Option(names = "--release", paramLabel = "N", description = "The Java release of the sources. Default: any.")
    @Nullable
    String release;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one a core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--no-cache", description = "Neither use nor keep the results of other runs.")
    boolean noCache;

    @Option(names = "--verbose", description = "Print the stack trace of a crash.")
    boolean verbose;

    Settings.Builder settings(Shell shell, Progress progress) {
        if (paths.contains(InputOptions.STANDARD_INPUT)) {
            throw new ScanException("only `scan` reads standard input; name the file instead");
        }
        return settings(paths, shell, progress);
    }

    Settings.Builder settings(List<Path> given, Shell shell, Progress progress) {
        if (threads < 1) {
            throw new ScanException("--threads must be 1 or more");
        }
        OptionalInt level = release == null ? OptionalInt.empty() : Settings.release(release);
        if (release != null && level.isEmpty()) {
            throw new ScanException("--release must be a Java release, such as 8 or 21");
        }
        List<Path> scanned = given.isEmpty() ? List.of(Path.of(".")) : given;
        return Settings.in(shell.workingDirectory())
                .paths(scanned)
                .files(new Settings.FileChoice(List.of(), excludes, scanned, List.of(), includeGenerated))
                .catalog(ruleJars.catalog(shell))
                .rules(new Settings.RuleChoice(only, enable, disable))
                .config(config)
                .baseline(baseline)
                .encoding(encoding == null ? null : Settings.encoding(encoding))
                .release(level)
                .classPath(ClassPathOption.entries(classPath, shell))
                .sourceRoots(Modules.sourceRootsAround(shell.workingDirectory(), scanned))
                .cache(noCache ? null : shell.cache())
                .threads(threads)
                .progress(progress);
    }
}

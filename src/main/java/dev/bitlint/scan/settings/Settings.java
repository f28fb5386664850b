package dev.bitlint.scan.settings;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a user asked for with flags or plugin parameters. Start from {@link #in}.
 *
 * @param workingDirectory absolute; the other paths, and those of findings, are relative to it
 * @param focus if not null, the only files under the paths to analyse
 * @param config null to look for bitlint.toml above each file
 * @param baseline null to look for bitlint-baseline.json above each file
 * @param encoding null for what each file's bitlint.toml says, or else UTF-8
 * @param sourceRoots more sources to resolve against, which are not reported on
 * @param cache the folder that keeps results from one process to the next, or null for none
 */
public record Settings(
        Path workingDirectory,
        List<Path> paths,
        @Nullable Set<Path> focus,
        FileChoice files,
        RuleCatalog catalog,
        RuleChoice rules,
        @Nullable Path config,
        @Nullable Path baseline,
        boolean useBaseline,
        @Nullable String since,
        @Nullable Charset encoding,
        OptionalInt release,
        List<Path> classPath,
        List<Path> sourceRoots,
        @Nullable Path cache,
        int threads,
        Progress progress) {

    /**
     * Which of the Java files under the paths count.
     *
     * @param includes globs, of which a file must match one if there are any
     * @param globRoots the folders that a glob may start from, besides the working directory
     * @param generatedRoots folders that the build is known to fill
     * @param foreign absolute files that belong to another scan or to none, and are neither analysed nor counted
     */
    public record FileChoice(
            List<String> includes,
            List<String> excludes,
            List<Path> globRoots,
            List<Path> generatedRoots,
            boolean includeGenerated,
            Set<Path> foreign) {
        public FileChoice(
                List<String> includes,
                List<String> excludes,
                List<Path> globRoots,
                List<Path> generatedRoots,
                boolean includeGenerated) {
            this(includes, excludes, globRoots, generatedRoots, includeGenerated, Set.of());
        }
    }

    /** Rule ids. An empty {@code only} starts from the rules that are on by default or in bitlint.toml. */
    public record RuleChoice(List<String> only, List<String> enable, List<String> disable) {}

    /** The defaults: everything under {@code workingDirectory}, on all cores. */
    public static Builder in(Path workingDirectory) {
        return new Builder(workingDirectory.toAbsolutePath().normalize());
    }

    /** The encoding that a user named. */
    public static Charset encoding(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new ScanException(
                    "unknown encoding `" + name + "`; try one such as UTF-8, ISO-8859-1 or windows-1252");
        }
    }

    /** The release that javac's {@code 8} or {@code 1.8} names, if it names one. */
    public static OptionalInt release(String name) {
        return name.matches("(1\\.)?[1-9]\\d{0,2}")
                ? OptionalInt.of(Integer.parseInt(name.replaceFirst("^1\\.", "")))
                : OptionalInt.empty();
    }

    public List<Path> absolute(List<Path> given) {
        List<Path> absolute = new ArrayList<>();
        for (Path path : given) {
            absolute.add(workingDirectory.resolve(path).normalize());
        }
        return absolute;
    }

    /** The same scan over some of its files, such as those that are staged. They still see the others. */
    public Settings focusedOn(List<Path> some) {
        return new Settings(
                workingDirectory,
                paths,
                Set.copyOf(absolute(some)),
                files,
                catalog,
                rules,
                config,
                baseline,
                useBaseline,
                since,
                encoding,
                release,
                classPath,
                sourceRoots,
                cache,
                threads,
                progress);
    }

    public static final class Builder {
        private final Path workingDirectory;
        private List<Path> paths;
        private FileChoice files = new FileChoice(List.of(), List.of(), List.of(), List.of(), false);
        private RuleChoice rules = new RuleChoice(List.of(), List.of(), List.of());
        private RuleCatalog catalog = RuleCatalog.builtIn();
        private @Nullable Path config;
        private @Nullable Path baseline;
        private boolean useBaseline = true;
        private @Nullable String since;
        private @Nullable Charset encoding;
        private OptionalInt release = OptionalInt.empty();
        private List<Path> classPath = List.of();
        private List<Path> sourceRoots = List.of();
        private @Nullable Path cache;
        private int threads = Runtime.getRuntime().availableProcessors();
        private Progress progress = (done, total) -> {};

        private Builder(Path workingDirectory) {
            this.workingDirectory = workingDirectory;
            this.paths = List.of(workingDirectory);
        }

        public Builder paths(List<Path> value) {
            paths = value;
            return this;
        }

        public Builder files(FileChoice value) {
            files = value;
            return this;
        }

        public Builder catalog(RuleCatalog value) {
            catalog = value;
            return this;
        }

        public Builder rules(RuleChoice value) {
            rules = value;
            return this;
        }

        public Builder config(@Nullable Path value) {
            config = value;
            return this;
        }

        public Builder baseline(@Nullable Path value) {
            baseline = value;
            return this;
        }

        public Builder useBaseline(boolean value) {
            useBaseline = value;
            return this;
        }

        public Builder since(@Nullable String value) {
            since = value;
            return this;
        }

        public Builder encoding(@Nullable Charset value) {
            encoding = value;
            return this;
        }

        public Builder release(OptionalInt value) {
            release = value;
            return this;
        }

        public Builder classPath(List<Path> value) {
            classPath = value;
            return this;
        }

        public Builder sourceRoots(List<Path> value) {
            sourceRoots = value;
            return this;
        }

        public Builder cache(@Nullable Path value) {
            cache = value;
            return this;
        }

        public Builder threads(int value) {
            threads = value;
            return this;
        }

        public Builder progress(Progress value) {
            progress = value;
            return this;
        }

        public Settings build() {
            return new Settings(
                    workingDirectory,
                    paths,
                    null,
                    files,
                    catalog,
                    rules,
                    config,
                    baseline,
                    useBaseline,
                    since,
                    encoding,
                    release,
                    classPath,
                    sourceRoots,
                    cache,
                    threads,
                    progress);
        }
    }
}

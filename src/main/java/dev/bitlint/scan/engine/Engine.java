package dev.bitlint.scan.engine;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.finding.FileResult;
import dev.bitlint.finding.Problem;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.lower.Program;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.scan.gate.Gate;
import dev.bitlint.scan.marks.Marks;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.source.Compilation;
import dev.bitlint.source.files.ClassPath;
import dev.bitlint.source.files.Root;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourceFiles;
import dev.bitlint.source.files.SourcePath;
import dev.bitlint.source.files.SourceTrees;
import dev.bitlint.source.sieve.BadSourceException;
import dev.bitlint.source.sieve.Outline;
import dev.bitlint.source.sieve.Outliner;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs rules on files. Calls share nothing, so several may run at once. */
public final class Engine {
    /** A system property that has every member built, to check on any code that the gate changes no finding. */
    private static final String NO_GATE = "bitlint.noGate";

    private record Job(Path given, String path, SourceFile file) {}

    private final EngineOptions options;
    private final List<Rule> rules;
    private final Consumer<FileResult> sink;
    private final Gate bitCode =
            new Gate(List.of(List.of(Subscription.bitOperator())), Contracts.shipped(), Optional.empty());
    private final AtomicBoolean needsSpoon = new AtomicBoolean();

    private Engine(EngineOptions options, List<Rule> rules, Consumer<FileResult> sink) {
        this.options = options;
        this.sink = sink;
        this.rules = rules;
    }

    /**
     * Passes the sink one result for every file, one at a time and in any order.
     *
     * @param overlay text to read in place of what those files hold on disk
     */
    public static void analyse(
            List<Path> files,
            Map<Path, String> overlay,
            EngineOptions options,
            List<Rule> rules,
            Consumer<FileResult> sink) {
        new Engine(options, rules, sink).run(files, overlay);
    }

    /** Asks a question of the member around an offset, whatever the gate says. Empty if there is none, or no Java. */
    public static <T> Optional<T> at(
            Path path,
            int offset,
            Map<Path, String> overlay,
            EngineOptions options,
            BiFunction<Routine, Flow, T> question) {
        SourceFiles files = new SourceFiles(options.encoding(), options.release(), overlay);
        AtomicReference<@Nullable T> answer = new AtomicReference<>();
        try (ClassPath classPath = new ClassPath(options.classPath())) {
            Workers.run(List.of(files.at(path)), 1, () -> file -> {
                SourcePath sourcePath = new SourcePath(files, classPath, Set.of(file.root()), options.sourceRoots());
                Compilation compilation = new Compilation(sourcePath, file.root(), options.release());
                Outline.Stretch around = file.outline().stretchAt(offset);
                compilation.unit(file).members().stream()
                        .filter(member -> around.equals(member.tokens()))
                        .reduce((earlier, later) -> later.offset() <= offset ? later : earlier)
                        .map(new Program(compilation)::routine)
                        .ifPresent(routine -> answer.set(question.apply(routine, new Flow(options.contracts()))));
            });
        } catch (BadSourceException notJava) {
            return Optional.empty();
        }
        return Optional.ofNullable(answer.get());
    }

    /** Starts loading the parser on another core, for a caller that has other things to do first. */
    public static void preload() {
        inBackground(() -> syntaxError("class A {}", OptionalInt.empty()));
    }

    private static void inBackground(Runnable loading) {
        Thread thread = new Thread(loading, "bitlint-preload");
        thread.setDaemon(true);
        thread.start();
    }

    /** Why the text is not Java, with the line, if it is not. */
    public static Optional<String> syntaxError(String text, OptionalInt release) {
        try {
            new Outliner(release).outline("Source.java", text);
            return Optional.empty();
        } catch (BadSourceException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    private void run(List<Path> given, Map<Path, String> overlay) {
        Contracts.preload();
        Map<Path, String> texts = new HashMap<>();
        overlay.forEach((file, text) -> texts.put(absolute(file), text));
        SourceFiles files = new SourceFiles(options.encoding(), options.release(), texts);
        List<Job> jobs = given.stream()
                .map(file -> new Job(file, reportedPath(file), files.at(absolute(file))))
                .sorted(Comparator.comparing(Job::path))
                .toList();

        // Files are resolved against the roots of all the others, so those have to be known first.
        Map<String, Root> roots = new ConcurrentHashMap<>();
        Workers.run(jobs, options.threads(), () -> job -> attempt(job, () -> outline(job, roots)));

        try (ClassPath classPath =
                new ClassPath(options.classPath().stream().map(this::absolute).toList())) {
            List<Path> further =
                    options.sourceRoots().stream().map(this::absolute).toList();
            SourcePath sourcePath = new SourcePath(files, classPath, new HashSet<>(roots.values()), further);

            List<Job> readable =
                    jobs.stream().filter(job -> roots.containsKey(job.path())).toList();
            Gate gate = options.skipping() && !Boolean.getBoolean(NO_GATE)
                    ? gate(files, readable, further)
                    : Gate.open(subscriptions(), options.contracts());

            Workers.run(readable, options.threads(), () -> {
                Analyser analyser = new Analyser(sourcePath, options, rules, gate);
                return job -> analyse(job, analyser);
            });
        }
    }

    private @Nullable Root outline(Job job, Map<String, Root> roots) {
        // A file with bit operators is all but sure to need a model.
        if (!needsSpoon.get() && !bitCode.candidatesIn(job.file().outline()).isEmpty() && !needsSpoon.getAndSet(true)) {
            inBackground(Compilation::preload);
        }
        return roots.put(job.path(), job.file().root());
    }

    private Gate gate(SourceFiles files, List<Job> jobs, List<Path> further) {
        Set<Path> folders = new HashSet<>(further);
        jobs.forEach(job -> folders.add(job.file().root().folder()));
        return new Gate(
                subscriptions(),
                options.contracts(),
                SourceTrees.outlines(files, jobs.stream().map(Job::file).toList(), folders));
    }

    private List<List<Subscription>> subscriptions() {
        return rules.stream().map(Rule::subscriptions).toList();
    }

    private void analyse(Job job, Analyser analyser) {
        attempt(job, () -> {
                    Analyser.Result result = analyser.analyse(job.file(), job.path());
                    boolean needsText = !result.findings().isEmpty()
                            || Marks.mayBeIn(job.file().outline());
                    String text = needsText ? job.file().outlinedText() : "";
                    return new FileResult(
                            job.given(), job.path(), text, result.findings(), result.unknownOperands(), null, null);
                })
                .ifPresent(this::report);
    }

    /** Whatever goes wrong in a step is that file's problem, and no other's. */
    private <T> Optional<T> attempt(Job job, Supplier<@Nullable T> step) {
        try {
            return Optional.ofNullable(step.get());
        } catch (BadSourceException e) {
            fail(job, String.valueOf(e.getMessage()), null);
        } catch (StackOverflowError e) {
            fail(job, "the code is nested too deeply", e);
        } catch (OutOfMemoryError e) {
            fail(job, "out of memory; give Java a larger heap with -Xmx, or use fewer --threads", e);
        } catch (RuntimeException | AssertionError | LinkageError e) {
            fail(job, "bitlint crashed on this file: " + e, e);
        }
        return Optional.empty();
    }

    private void fail(Job job, String message, @Nullable Throwable cause) {
        report(new FileResult(job.given(), job.path(), "", List.of(), 0, new Problem(job.path(), message), cause));
    }

    private synchronized void report(FileResult result) {
        sink.accept(result);
    }

    private Path absolute(Path file) {
        return options.workingDirectory().toAbsolutePath().resolve(file).normalize();
    }

    private String reportedPath(Path file) {
        return PathText.relative(options.workingDirectory().toAbsolutePath().normalize(), absolute(file));
    }
}

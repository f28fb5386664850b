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
import dev.bitlint.source.Reads;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs rules on files, in two steps: files are resolved against the roots of all the others, so those come first. */
public final class Engine {
    /** A system property that has every member built, to check on any code that the gate changes no finding. */
    private static final String NO_GATE = "bitlint.noGate";

    /** Hears of each file, one at a time and in any order. */
    public interface Sink {
        /** The reads are what the result rests on, or null if it must not be kept, as after a crash. */
        void accept(FileResult result, @Nullable Reads reads);
    }

    private record Job(Path given, String path, SourceFile file) {}

    private final EngineOptions options;
    private final Gates gates;
    private final SourceFiles files;
    private final ClassPath classPath;
    private final Gate bitCode =
            new Gate(List.of(List.of(Subscription.bitOperator())), Contracts.shipped(), Optional.empty());
    private final AtomicBoolean needsSpoon = new AtomicBoolean();
    private final List<Job> jobs = new ArrayList<>();
    private final Map<Path, FileResult> unreadable = new ConcurrentHashMap<>();

    public Engine(EngineOptions options, Gates gates, SourceFiles files, ClassPath classPath) {
        this.options = options;
        this.gates = gates;
        this.files = files;
        this.classPath = classPath;
    }

    /**
     * Passes the sink one result for every file, one at a time and in any order. Calls share nothing, so several may run at once.
     *
     * @param overlay text to read in place of what those files hold on disk
     */
    public static void analyse(
            List<Path> files,
            Map<Path, String> overlay,
            EngineOptions options,
            List<Rule> rules,
            Consumer<FileResult> sink) {
        Map<Path, String> texts = new HashMap<>();
        overlay.forEach((file, text) -> texts.put(options.absolute(file), text));
        try (ClassPath classPath = new ClassPath(options.absolute(options.classPath()))) {
            SourceFiles sources = new SourceFiles(options.encoding(), options.release(), texts);
            Engine engine = new Engine(options, new Gates(rules, options.contracts()), sources, classPath);
            engine.analyse(engine.outline(files, () -> false), () -> false, (result, reads) -> sink.accept(result));
        }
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
                        .map(new Program(compilation, options.contracts()::resultOf)::routine)
                        .ifPresent(routine -> answer.set(question.apply(routine, new Flow(options.contracts()))));
            });
        } catch (BadSourceException notJava) {
            return Optional.empty();
        }
        return Optional.ofNullable(answer.get());
    }

    public static boolean isGated(EngineOptions options) {
        return options.skipping() && !Boolean.getBoolean(NO_GATE);
    }

    /** Starts loading the parser on another core, for a caller that has other things to do first. */
    public static void preload() {
        inBackground(() -> syntaxError("class A {}", OptionalInt.empty()));
    }

    /** For a caller that will soon have some files analysed. */
    public static void preloadAll() {
        preload();
        Contracts.preload();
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

    /** The first step, which returns the roots of the files. */
    public Set<Root> outline(List<Path> given, BooleanSupplier isCancelled) {
        Contracts.preload();
        Path base = options.absolute(Path.of(""));
        for (Path path : given) {
            Path absolute = options.absolute(path);
            jobs.add(new Job(path, PathText.relative(base, absolute), files.at(absolute)));
        }
        jobs.sort(Comparator.comparing(Job::path));
        Set<Root> roots = ConcurrentHashMap.newKeySet();
        Workers.run(jobs, options.threads(), () -> job -> {
            Analyser.stopIf(isCancelled);
            attempt(job, () -> roots.add(outline(job))).ifPresent(failure -> unreadable.put(job.given(), failure));
        });
        return roots;
    }

    private Root outline(Job job) {
        Outline outline = job.file().outline();
        // A file with bit operators is all but sure to need a model.
        if (!needsSpoon.get() && !bitCode.candidatesIn(outline).isEmpty() && !needsSpoon.getAndSet(true)) {
            inBackground(Compilation::preload);
        }
        return job.file().root();
    }

    /** The second step, on the files of the first. The roots include theirs. */
    public void analyse(Set<Root> roots, BooleanSupplier isCancelled, Sink sink) {
        unreadable.values().forEach(failure -> sink.accept(failure, failure.cause() == null ? new Reads() : null));
        List<Job> readable = jobs.stream()
                .filter(job -> !unreadable.containsKey(job.given()))
                .toList();
        List<Path> further = options.absolute(options.sourceRoots());
        SourcePath sourcePath = new SourcePath(files, classPath, roots, further);
        Gate gate = isGated(options) ? gate(readable, roots, further) : gates.open();
        Workers.run(readable, options.threads(), () -> {
            Analyser analyser = new Analyser(sourcePath, options, gates, gate, isCancelled);
            return job -> analyse(job, analyser, sink);
        });
    }

    private Gate gate(List<Job> readable, Set<Root> roots, List<Path> further) {
        Set<Path> folders = new HashSet<>(further);
        roots.forEach(root -> folders.add(root.folder()));
        return gates.knowing(
                SourceTrees.outlines(files, readable.stream().map(Job::file).toList(), folders));
    }

    private void analyse(Job job, Analyser analyser, Sink sink) {
        Reads reads = new Reads();
        List<FileResult> done = new ArrayList<>(1);
        Optional<FileResult> failure = attempt(job, () -> {
            Analyser.Result result = analyser.analyse(job.file(), job.path(), reads);
            boolean needsText =
                    !result.findings().isEmpty() || Marks.mayBeIn(job.file().outline());
            String text = needsText ? job.file().outlinedText() : "";
            done.add(new FileResult(
                    job.given(), job.path(), text, result.findings(), result.unknownOperands(), null, null));
        });
        synchronized (this) {
            sink.accept(failure.orElseGet(() -> done.get(0)), failure.isEmpty() ? reads : null);
        }
    }

    /** Whatever goes wrong in a step is that file's problem, and no other's. */
    private static Optional<FileResult> attempt(Job job, Runnable step) {
        try {
            step.run();
            return Optional.empty();
        } catch (CancellationException e) {
            throw e;
        } catch (BadSourceException e) {
            return failure(job, String.valueOf(e.getMessage()), null);
        } catch (StackOverflowError e) {
            return failure(job, "the code is nested too deeply", e);
        } catch (OutOfMemoryError e) {
            return failure(job, "out of memory; give Java a larger heap with -Xmx, or use fewer --threads", e);
        } catch (RuntimeException | AssertionError | LinkageError e) {
            return failure(job, "bitlint crashed on this file: " + e, e);
        }
    }

    private static Optional<FileResult> failure(Job job, String message, @Nullable Throwable cause) {
        return Optional.of(
                new FileResult(job.given(), job.path(), "", List.of(), 0, new Problem(job.path(), message), cause));
    }
}

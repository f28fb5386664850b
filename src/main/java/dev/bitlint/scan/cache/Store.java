package dev.bitlint.scan.cache;

import dev.bitlint.api.Rule;
import dev.bitlint.rules.Rules;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.engine.Gates;
import dev.bitlint.source.Reads;
import dev.bitlint.source.files.ClassPath;
import dev.bitlint.source.files.NameSet;
import dev.bitlint.source.files.Root;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourceFiles;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Answers tasks of one key from a snapshot, and has the engine work out what that lacks. Outlines stay in memory between tasks. */
final class Store implements AutoCloseable {
    final Snapshot snapshot;
    private final String key;
    private final List<Rule> rules;

    /** Those may wander through Spoon's model, which does not show what they read of a file. */
    private final boolean hasAddedRules;

    private final Gates gates;
    private final Recorder recorder;
    private final SourceFiles files;
    private final Map<String, Constructor<?>> constructors = new HashMap<>();
    private ClassPath classPath;
    private boolean isSound = true;

    Store(Task task, Snapshot snapshot) {
        this.snapshot = snapshot;
        key = task.key();
        rules = task.rules();
        hasAddedRules = !Rules.ALL.containsAll(rules);
        gates = new Gates(rules, task.options().contracts());
        recorder = new Recorder(snapshot, task.disk(), gates::asCallee);
        files = new SourceFiles(recorder, task.options().release());
        classPath = new ClassPath(task.options().classPath());
    }

    boolean suits(Task task) {
        return rules.equals(task.rules()) && key.equals(task.key());
    }

    /** If not, it must not be used again. */
    boolean isSound() {
        return isSound && !recorder.isContradicted();
    }

    /** Returns the task's source roots. Empty, with nothing done, if the results here are not for those. */
    Optional<Set<Root>> run(Task task, Task.Sink sink) {
        boolean isNew = snapshot.roots == 0;
        refresh(task);
        Map<Path, Verdict> kept = new LinkedHashMap<>();
        List<Path> pending = new ArrayList<>();
        List<Path> strangers = new ArrayList<>();
        Set<Root> roots = new HashSet<>(task.roots());
        Map<String, Path> lastFolders = new HashMap<>();
        for (Path path : task.files()) {
            FileState file = snapshot.files.get(path);
            Verdict verdict = file == null ? null : decode(file.result);
            if (file == null || verdict == null) {
                pending.add(path);
                if (file == null) {
                    strangers.add(path);
                }
                continue;
            }
            kept.put(path, verdict);
            String packageName = file.packageName();
            Path folder = Objects.requireNonNull(path.getParent());
            if (packageName != null && !folder.equals(lastFolders.put(packageName, folder))) {
                roots.add(Root.of(folder, packageName));
            }
        }
        Engine engine = pending.isEmpty() ? null : new Engine(task.options(), gates, files, classPath);
        if (engine != null) {
            roots.addAll(engine.outline(pending, task.isCancelled()));
        }
        long digest = digestOf(roots, task.options().sourceRoots());
        if (!isNew && (digest != snapshot.roots || !isSound())) {
            // They may lie outside its roots, where they have no say.
            for (Path path : strangers) {
                snapshot.files.remove(path);
                files.forget(path);
            }
            return Optional.empty();
        }
        snapshot.roots = digest;
        for (Map.Entry<Path, Verdict> each : kept.entrySet()) {
            sink.accept(each.getKey(), each.getValue(), new KeptText(task.disk(), stateOf(each.getKey())), null);
        }
        if (engine != null) {
            analyse(engine, roots, task, sink);
        }
        return Optional.of(roots);
    }

    private void refresh(Task task) {
        recorder.use(task.disk());
        isSound = false;
        try {
            new Refresh(snapshot, task.disk(), recorder)
                    .run(files, task.options().threads(), gates::areTraceable);
            refreshClassPath(task.options().classPath());
            isSound = true;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // The scan that starts afresh in its place names the file that caused this, if that matters to it.
        }
    }

    /** A build rewrites its classes and jars all the time, but seldom those that a scan has read. */
    private void refreshClassPath(List<Path> entries) {
        long stamp = Stamps.ofAll(entries);
        if (Stamps.agree(snapshot.classPathStamp, stamp)) {
            return;
        }
        classPath.close();
        classPath = new ClassPath(entries);
        snapshot.isDirty |= stamp != snapshot.classPathStamp;
        snapshot.classPathStamp = stamp;
        if (!snapshot.classPathAnswers.entrySet().stream().allMatch(each -> each.getValue() == answer(each.getKey()))) {
            snapshot.dropResults();
        }
    }

    private long answer(String question) {
        return classPath
                .answer(question)
                .map(bytes -> new Digest().add(bytes).value())
                .orElse(0L);
    }

    private void analyse(Engine engine, Set<Root> roots, Task task, Task.Sink sink) {
        try {
            engine.analyse(roots, task.isCancelled(), (result, basis) -> {
                Verdict verdict = task.judge().apply(result);
                if (basis != null) {
                    keep(stateOf(result.file()), verdict, basis);
                }
                sink.accept(result.file(), verdict, result::text, result.cause());
            });
        } finally {
            for (String question : List.copyOf(classPath.questions())) {
                snapshot.classPathAnswers.computeIfAbsent(question, this::answer);
            }
        }
    }

    private FileState stateOf(Path path) {
        return Objects.requireNonNull(snapshot.files.get(path));
    }

    private void keep(FileState file, Verdict verdict, Reads reads) {
        if (file.digest == FileState.UNREADABLE) {
            return;
        }
        String packageName = file.packageName();
        Scope scope = packageName == null || reads.files().isEmpty()
                ? null
                : snapshot.scopeOf(Impact.rootOf(file.path, packageName));
        int[] ids = new int[reads.files().size()];
        int count = 0;
        for (SourceFile read : reads.files().keySet()) {
            ids[count++] = FileState.id(read.path());
            // The name index hands the compiler files that it has not looked for.
            for (String type : read.synopsis().topLevelTypes()) {
                Objects.requireNonNull(scope).add(Scope.keyOf(read.synopsis().packageName(), type));
            }
        }
        try {
            byte[] encoded = verdict.isClean()
                    ? new byte[0]
                    : new Encoder().putValue(verdict).toBytes();
            file.result = new Result(
                    encoded,
                    scope,
                    NameSet.ofHashes(ids, count),
                    Parts.of(reads, hasAddedRules),
                    NameSet.of(reads.names()));
            snapshot.isDirty = true;
        } catch (ReflectiveOperationException e) {
            // The file is analysed anew each time.
        }
    }

    private @Nullable Verdict decode(@Nullable Result result) {
        if (result == null || result.verdict().length == 0) {
            return result == null ? null : Verdict.CLEAN;
        }
        try {
            return (Verdict) new Decoder(result.verdict()).getValue(constructors);
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    /** Those that the user gave count twice, since types of the unnamed package are found only there. */
    private static long digestOf(Set<Root> scanned, List<Path> given) {
        Set<String> names = new TreeSet<>();
        for (Root root : scanned) {
            names.add(String.join("\n", root.folder().toString(), root.packageName()));
        }
        for (Path folder : given) {
            names.add(String.join("\n", folder.toString(), ""));
            names.add(folder.toString());
        }
        return Digest.of(String.join("\0", names));
    }

    @Override
    public void close() {
        classPath.close();
    }
}

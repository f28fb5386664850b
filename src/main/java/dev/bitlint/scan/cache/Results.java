package dev.bitlint.scan.cache;

import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.engine.Gates;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.source.files.ClassPath;
import dev.bitlint.source.files.Root;
import dev.bitlint.source.files.SourceFiles;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each file's verdict, and works out only those that no earlier scan has left. It belongs to one thread. */
public final class Results implements AutoCloseable {
    private static final int MOST_STORES = 8;

    private final boolean staysInMemory;

    /** The last used comes first. */
    private final Deque<Store> stores = new ArrayDeque<>();

    /** @param staysInMemory whether further scans will follow in this process */
    public Results(boolean staysInMemory) {
        this.staysInMemory = staysInMemory;
    }

    /** Uses the cache folder of the settings, if they name one. Returns the source roots of the task. */
    public Set<Root> analyse(Task task, Settings settings, Task.Sink sink) {
        Path folder = settings.cache();
        Optional<Build> build = folder == null ? Optional.empty() : Build.of(settings.catalog());
        if (folder == null || build.isEmpty()) {
            return analyse(task, sink);
        }
        // Scans of other paths have other roots, and would take turns at dropping each other's results.
        String key = String.join(
                "\n",
                task.key(),
                settings.absolute(settings.paths()).toString(),
                Boolean.toString(settings.focus() == null));
        return analyse(task, new CacheFolder(settings.workingDirectory().resolve(folder), key, build.get()), sink);
    }

    /** Leaves the cache folder as it is. */
    public Set<Root> analyse(Task task, Task.Sink sink) {
        if (staysInMemory) {
            return analyse(task, (CacheFolder) null, sink);
        }
        try (ClassPath classPath = new ClassPath(task.options().classPath())) {
            Engine engine = new Engine(
                    task.options(),
                    new Gates(task.rules(), task.options().contracts()),
                    new SourceFiles(task.disk(), task.options().release()),
                    classPath);
            Set<Root> roots = new HashSet<>(task.roots());
            roots.addAll(engine.outline(task.files(), task.isCancelled()));
            engine.analyse(
                    roots,
                    task.isCancelled(),
                    (result, reads) ->
                            sink.accept(result.file(), task.judge().apply(result), result::text, result.cause()));
            return roots;
        }
    }

    private Set<Root> analyse(Task task, @Nullable CacheFolder folder, Task.Sink sink) {
        Optional<Set<Root>> roots = Optional.empty();
        List<Store> suiting = new ArrayList<>(stores);
        suiting.removeIf(store -> !store.suits(task));
        if (suiting.isEmpty() && folder != null) {
            Snapshot stored = folder.read().orElse(null);
            if (stored != null) {
                suiting.add(new Store(task, stored));
            }
        }
        for (int at = 0; roots.isEmpty(); at++) {
            roots = run(at < suiting.size() ? suiting.get(at) : new Store(task, new Snapshot()), task, folder, sink);
        }
        return roots.get();
    }

    private Optional<Set<Root>> run(Store store, Task task, @Nullable CacheFolder folder, Task.Sink sink) {
        stores.remove(store);
        try {
            Optional<Set<Root>> roots = store.run(task, sink);
            if (folder != null && roots.isPresent() && store.isSound()) {
                folder.write(store.snapshot);
            }
            return roots;
        } finally {
            if (staysInMemory && store.isSound() && store.snapshot.roots != 0) {
                stores.addFirst(store);
            } else {
                store.close();
            }
            if (stores.size() > MOST_STORES) {
                stores.removeLast().close();
            }
        }
    }

    @Override
    public void close() {
        stores.forEach(Store::close);
        stores.clear();
    }
}

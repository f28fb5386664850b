package dev.bitlint.scan.cache;

import dev.bitlint.source.files.NameSet;
import dev.bitlint.source.files.Root;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The files, folders and class files that scans have read, and the results that hold for just that state of them. */
final class Snapshot {
    final Map<Path, FileState> files = new ConcurrentHashMap<>(1 << 13);
    final Map<Path, FolderState> folders = new ConcurrentHashMap<>();
    final Map<Root, Scope> scopes = new ConcurrentHashMap<>();

    /** The digest of the source roots, on which every result rests, or 0 before the first scan. */
    long roots;

    long classPathStamp = Stamps.NONE;

    /** The digest of the class path's answer to each question. */
    final Map<String, Long> classPathAnswers = new HashMap<>();

    /** Whether it differs from what is stored. */
    volatile boolean isDirty;

    Scope scopeOf(Root root) {
        Scope known = scopes.get(root);
        return known != null ? known : scopes.computeIfAbsent(root, unused -> new Scope(NameSet.EMPTY));
    }

    void dropResults() {
        files.values().forEach(file -> file.result = null);
        scopes.clear();
        classPathAnswers.clear();
        isDirty = true;
    }
}

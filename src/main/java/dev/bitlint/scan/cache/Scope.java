package dev.bitlint.scan.cache;

import dev.bitlint.source.files.NameSet;
import dev.bitlint.source.files.Synopsis;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The top-level types that were looked for to resolve the code under one root, found or not. The compiler keeps them
 * from file to file and pulls in more as it likes, so they are known for the root and not for each file. Thread-safe.
 */
final class Scope {
    private final NameSet stored;
    private final Set<Integer> added = ConcurrentHashMap.newKeySet();

    Scope(NameSet stored) {
        this.stored = stored;
    }

    /** Two types may have one key, which only costs a result. */
    static int keyOf(String packageName, String type) {
        return packageName.hashCode() * 0x9E3779B1 + type.hashCode();
    }

    void add(int type) {
        if (!has(type)) {
            added.add(type);
        }
    }

    boolean has(int type) {
        return stored.contains(type) || added.contains(type);
    }

    /** Whether the compiler may have read a file's declarations. */
    boolean sees(Synopsis file) {
        for (String type : file.topLevelTypes()) {
            if (has(keyOf(file.packageName(), type))) {
                return true;
            }
        }
        return false;
    }

    NameSet all() {
        if (added.isEmpty()) {
            return stored;
        }
        int count = stored.hashes().length;
        int[] all = Arrays.copyOf(stored.hashes(), count + added.size());
        for (int type : added) {
            all[count++] = type;
        }
        return NameSet.ofHashes(all, count);
    }
}

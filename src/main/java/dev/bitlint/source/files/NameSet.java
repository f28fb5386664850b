package dev.bitlint.source.files;

import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set of names as their sorted hashes, which is small and quick to store. Immutable. */
public final class NameSet {
    public static final NameSet EMPTY = new NameSet(new int[0]);

    // Those of FNV-1a. Short names collide too often in String.hashCode().
    private static final int OFFSET_BASIS = 0x811C9DC5;
    private static final int PRIME = 0x01000193;

    private final int[] hashes;

    /** Takes over the array, which is sorted and has no value twice. */
    public NameSet(int[] hashes) {
        this.hashes = hashes;
    }

    public static NameSet of(Collection<String> names) {
        int[] hashes = new int[names.size()];
        int count = 0;
        for (String name : names) {
            hashes[count++] = hash(name);
        }
        return ofHashes(hashes, count);
    }

    /** Of the first so many, which it may reorder. */
    public static NameSet ofHashes(int[] hashes, int count) {
        Arrays.sort(hashes, 0, count);
        int distinct = 0;
        for (int at = 0; at < count; at++) {
            if (distinct == 0 || hashes[at] != hashes[distinct - 1]) {
                hashes[distinct++] = hashes[at];
            }
        }
        return new NameSet(Arrays.copyOf(hashes, distinct));
    }

    public static int hash(String name) {
        int hash = OFFSET_BASIS;
        for (int at = 0; at < name.length(); at++) {
            hash = (hash ^ name.charAt(at)) * PRIME;
        }
        return hash;
    }

    public boolean contains(int hash) {
        return Arrays.binarySearch(hashes, hash) >= 0;
    }

    public boolean containsAny(Set<Integer> others) {
        if (others.size() < hashes.length) {
            for (int other : others) {
                if (contains(other)) {
                    return true;
                }
            }
            return false;
        }
        for (int hash : hashes) {
            if (others.contains(hash)) {
                return true;
            }
        }
        return false;
    }

    /** Adds to a set those that another lacks. */
    public void addThoseBeyond(NameSet other, Set<Integer> to) {
        for (int hash : hashes) {
            if (!other.contains(hash)) {
                to.add(hash);
            }
        }
    }

    /** For reading only. */
    public int[] hashes() {
        return hashes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NameSet set && Arrays.equals(hashes, set.hashes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(hashes);
    }
}

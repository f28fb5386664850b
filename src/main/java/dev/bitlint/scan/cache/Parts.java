package dev.bitlint.scan.cache;

import dev.bitlint.source.NameIndex;
import dev.bitlint.source.Reads;
import dev.bitlint.source.files.Declaration;
import dev.bitlint.source.files.NameSet;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.sieve.Outline;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Numbers the parts of a file that a result can rest on: a member's code, the search of the members for a name, and
 * the whole text. A search is spoilt by an edit to a member that it found, or to one that now holds the name. Two parts
 * may have one number, which only costs a result.
 */
final class Parts {
    private static final int WHOLE = -1;

    private Parts() {}

    private static int number(int file, int part) {
        return file * 0x9E3779B1 + part;
    }

    static NameSet of(Reads reads, boolean areWhole) {
        int most = 0;
        for (Reads.Parts read : reads.files().values()) {
            most += 1 + read.stretches.cardinality() + read.searches.size();
        }
        int[] numbers = new int[most];
        int count = 0;
        for (Map.Entry<SourceFile, Reads.Parts> read : reads.files().entrySet()) {
            int file = FileState.id(read.getKey().path());
            if (areWhole || read.getValue().isWhole) {
                numbers[count++] = number(file, WHOLE);
                continue;
            }
            BitSet stretches = read.getValue().stretches;
            for (int at = stretches.nextSetBit(0); at >= 0; at = stretches.nextSetBit(at + 1)) {
                numbers[count++] = number(file, at);
            }
            for (int search : read.getValue().searches) {
                numbers[count++] = number(file, search);
            }
        }
        return NameSet.ofHashes(numbers, count);
    }

    /** What an edit has changed. Empty if it went beyond the members' code. */
    static Optional<Set<Integer>> editedIn(SourceFile file, FileState earlier, FileState now) {
        List<Declaration> before = earlier.declarations();
        List<Declaration> after = now.declarations();
        if (after.isEmpty() || before.size() != after.size()) {
            return Optional.empty();
        }
        int id = FileState.id(file.path());
        Set<Integer> edited = new HashSet<>(Set.of(number(id, WHOLE)));
        List<Outline.Stretch> rewritten = new ArrayList<>();
        for (int at = 0; at < after.size(); at++) {
            Declaration old = before.get(at);
            Declaration current = after.get(at);
            if (old.digest() != current.digest() || old.stretch() != current.stretch()) {
                return Optional.empty();
            }
            if (old.code() != current.code()) {
                edited.add(number(id, current.stretch()));
                rewritten.add(file.outline().stretches().get(current.stretch()));
            }
        }
        NameIndex.read(file, rewritten, (way, name) -> edited.add(number(id, way.numberOf(NameSet.hash(name)))));
        Set<Integer> names = new HashSet<>();
        earlier.synopsis().names().addThoseBeyond(now.synopsis().names(), names);
        now.synopsis().names().addThoseBeyond(earlier.synopsis().names(), names);
        names.forEach(name -> edited.add(number(id, NameIndex.Way.ANYWHERE.numberOf(name))));
        return Optional.of(edited);
    }
}

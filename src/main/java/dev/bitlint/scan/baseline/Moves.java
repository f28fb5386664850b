package dev.bitlint.scan.baseline;

import dev.bitlint.scan.inspection.Inspection.Inspected;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Recognises a file that was moved or renamed by its findings, so that this needs no version control. */
final class Moves {
    private record Move(String from, String to, long matches, boolean keepsName) {}

    private static final Comparator<Move> LIKELIEST_FIRST =
            Comparator.comparing(Move::keepsName).thenComparing(Move::matches).reversed();

    private Moves() {}

    /** Gives the entries of each file that is gone to at most one file that has none. */
    static void follow(
            Map<String, Map<BaselineEntry, Integer>> entries, List<String> gone, Map<String, Inspected> analysed) {
        List<Move> moves = new ArrayList<>();
        analysed.forEach((path, inspected) -> {
            if (!gone.isEmpty() && !inspected.findings().isEmpty() && !entries.containsKey(path)) {
                Set<BaselineEntry> found = keys(path, inspected);
                for (String old : gone) {
                    propose(old, Objects.requireNonNull(entries.get(old)).keySet(), path, found, moves);
                }
            }
        });
        moves.sort(LIKELIEST_FIRST);
        for (Move move : moves) {
            if (entries.containsKey(move.from()) && !entries.containsKey(move.to())) {
                Map<BaselineEntry, Integer> moved = new TreeMap<>();
                entries.remove(move.from()).forEach((entry, count) -> moved.put(entry.movedTo(move.to()), count));
                entries.put(move.to(), moved);
            }
        }
    }

    private static Set<BaselineEntry> keys(String path, Inspected inspected) {
        Set<BaselineEntry> keys = new HashSet<>();
        inspected.findings().forEach(finding -> {
            BaselineEntry entry = BaselineEntry.of(path, finding, inspected.text());
            keys.add(entry.withSeverity(null));
            keys.add(entry.asInVersion1());
        });
        return keys;
    }

    /** Under the same name one finding is evidence enough. Under another it takes all, each in its own member. */
    private static void propose(
            String from, Set<BaselineEntry> accepted, String to, Set<BaselineEntry> found, List<Move> moves) {
        boolean keepsName = BaselineEntry.typeOf(from).equals(BaselineEntry.typeOf(to));
        long matches = accepted.stream()
                .filter(entry -> keepsName || entry.member() != null)
                .filter(entry -> found.contains(entry.movedTo(to).withSeverity(null)))
                .count();
        if (keepsName ? matches > 0 : matches == accepted.size()) {
            moves.add(new Move(from, to, matches, keepsName));
        }
    }
}

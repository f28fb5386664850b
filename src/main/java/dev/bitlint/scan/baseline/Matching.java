package dev.bitlint.scan.baseline;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.finding.Severity;
import dev.bitlint.scan.inspection.Inspection.Inspected;
import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs the findings of one file with its entries. An entry accepts as many findings as its count. */
final class Matching {
    private static final int MOST_TWINS = 10;

    private record Found(Finding finding, BaselineEntry key) {}

    private final Inspected inspected;
    private final Charset encoding;
    private final Map<BaselineEntry, Integer> unused;
    private final Map<BaselineEntry, List<Found>> accepted = new HashMap<>();
    private List<Found> open;
    private @Nullable Code source;

    Matching(
            String path,
            Inspected inspected,
            Map<BaselineEntry, Integer> entries,
            Predicate<Region> likelyNew,
            Charset encoding) {
        this.inspected = inspected;
        this.encoding = encoding;
        unused = new TreeMap<>(entries);
        open = inspected.findings().stream()
                .sorted(Comparator.comparing((Finding copy) -> likelyNew.test(copy.region()))
                        .thenComparing(Finding.BY_POSITION))
                .map(finding -> new Found(finding, BaselineEntry.of(path, finding, inspected.text())))
                .toList();
        // The closest fits come first, so that no finding takes an entry that another needs.
        pair(found -> Stream.of(found.key()));
        pair(found -> Stream.of(Severity.WARNING, Severity.ERROR)
                .filter(louder -> louder.isAtLeast(found.finding().severity()))
                .map(found.key()::withSeverity));
        pair(found -> Stream.of(found.key().asInVersion1()));
        pair(this::underlinedOtherwiseInVersion1);
    }

    private void pair(Function<Found, Stream<BaselineEntry>> candidates) {
        List<Found> left = new ArrayList<>();
        for (Found found : open) {
            BaselineEntry entry = candidates
                    .apply(found)
                    .filter(unused::containsKey)
                    .findFirst()
                    .orElse(null);
            if (entry == null) {
                left.add(found);
            } else {
                unused.computeIfPresent(entry, (same, count) -> count == 1 ? null : count - 1);
                accepted.computeIfAbsent(entry, same -> new ArrayList<>()).add(found);
            }
        }
        open = left;
    }

    /** The rules that wrote version 1 files may have pointed at more or less of the same code than today's do. */
    private Stream<BaselineEntry> underlinedOtherwiseInVersion1(Found found) {
        return unused.keySet().stream()
                .filter(entry -> entry.member() == null
                        && entry.rule().equals(found.finding().rule())
                        && source().holdsAt(entry.code(), found.finding().region()));
    }

    /** The findings that no entry accepts, each with what the baseline does say of such code. */
    List<Finding> beyond() {
        return open.stream().map(this::explained).toList();
    }

    int stale() {
        return unused.entrySet().stream()
                .filter(entry -> isStale(entry.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    /** The entries that accept all of today's findings, and those that this scan could not judge. */
    Map<BaselineEntry, Integer> updated() {
        Map<BaselineEntry, Integer> entries = new HashMap<>(unused);
        entries.keySet().removeIf(this::isStale);
        open.forEach(found -> entries.merge(found.key(), 1, Integer::sum));
        accepted.forEach((entry, copies) -> copies.forEach(
                found -> entries.merge(lacksTypes() && entry.member() != null ? entry : found.key(), 1, Integer::sum)));
        return entries;
    }

    private boolean isStale(BaselineEntry entry) {
        return inspected.rules().covers(entry.rule(), entry.code()) && !(lacksTypes() && mayStillHold(entry));
    }

    /** Then a scan with a class path, such as a build's, may find more, or be surer, and its entries must stay. */
    private boolean lacksTypes() {
        return inspected.unknownOperands() > 0;
    }

    private boolean mayStillHold(BaselineEntry entry) {
        long reported = Stream.concat(open.stream(), accepted.values().stream().flatMap(List::stream))
                .map(Found::key)
                .filter(key -> key.rule().equals(entry.rule()) && key.code().equals(entry.code()))
                .count();
        return source().occurrences(entry.code()) > reported;
    }

    private Code source() {
        if (source == null) {
            source = new Code(inspected.text().isEmpty() ? read() : inspected.text());
        }
        return source;
    }

    private String read() {
        try {
            return new String(Files.readAllBytes(inspected.file().path()), encoding);
        } catch (IOException e) {
            throw new ScanException("cannot read " + inspected.file().path(), e);
        }
    }

    private Finding explained(Found found) {
        for (Severity quieter : Severity.values()) {
            if (unused.containsKey(found.key().withSeverity(quieter))) {
                return found.finding().withEvidence("the baseline accepts this code only as a " + quieter.label());
            }
        }
        List<Found> twins = accepted.getOrDefault(
                found.key(), accepted.getOrDefault(found.key().asInVersion1(), List.of()));
        if (twins.isEmpty()) {
            return found.finding();
        }
        return found.finding()
                .withEvidence("the baseline accepts " + twins.size() + (twins.size() == 1 ? " copy" : " copies")
                        + " of this code, so the new one is here or on line "
                        + twins.stream()
                                .limit(MOST_TWINS)
                                .map(twin ->
                                        Integer.toString(twin.finding().region().line()))
                                .collect(Collectors.joining(", "))
                        + (twins.size() > MOST_TWINS ? ", ..." : ""));
    }
}

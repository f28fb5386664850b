package dev.bitlint.api.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Some changes to a text. Each has the span that its author meant to replace, and is itself as small as it can be. */
public final class Changes {
    /** Puts {@code text} in the place of a span. */
    public record Change(int start, int end, String text) {}

    /** A stretch of the old text, which is empty for an insertion. */
    public record Span(int start, int end) {
        /** An insertion at either end is outside. */
        public boolean isInside(int from, int to) {
            return start == end ? from < start && end < to : from <= start && end <= to;
        }
    }

    private final List<Change> sorted = new ArrayList<>();
    private final NavigableMap<Integer, Span> spans = new TreeMap<>();
    private final NavigableMap<Integer, Integer> growthUpTo = new TreeMap<>();
    private final NavigableMap<Integer, Change> deletions = new TreeMap<>();
    private boolean overlap;

    Changes(List<Change> changes, List<Span> meant) {
        changes.stream()
                .sorted(Comparator.comparingInt(Change::start).thenComparingInt(Change::end))
                .forEach(this::append);
        int growth = 0;
        for (Change change : sorted) {
            growth += change.text().length() - (change.end() - change.start());
            growthUpTo.put(change.end(), growth);
            if (change.start() < change.end()) {
                deletions.put(change.start(), change);
            }
        }
        meant.stream().sorted(Comparator.comparingInt(Span::start)).forEach(this::append);
    }

    private void append(Change change) {
        Change last = sorted.isEmpty() ? null : sorted.get(sorted.size() - 1);
        if (last != null && last.end() == change.start()) {
            sorted.set(sorted.size() - 1, new Change(last.start(), change.end(), last.text() + change.text()));
        } else {
            overlap |= last != null && last.end() > change.start();
            sorted.add(change);
        }
    }

    private void append(Span span) {
        Span last = spans.isEmpty() ? null : spans.lastEntry().getValue();
        Span joined = last != null && last.end() >= span.start()
                ? new Span(last.start(), Math.max(last.end(), span.end()))
                : span;
        spans.put(joined.start(), joined);
    }

    /** In order, with those that touch made into one. */
    public List<Change> list() {
        return List.copyOf(sorted);
    }

    public boolean overlap() {
        return overlap;
    }

    /** Those that lie in a stretch of the text. */
    public Changes within(int start, int end) {
        return new Changes(
                sorted.stream()
                        .filter(change -> start <= change.start() && change.end() <= end)
                        .toList(),
                touching(start, end));
    }

    /** The meant spans that overlap a stretch or border on it. */
    public List<Span> touching(int start, int end) {
        Map.Entry<Integer, Span> first = spans.floorEntry(start);
        int from = first != null && first.getValue().end() >= start ? first.getKey() : start;
        return List.copyOf(spans.subMap(from, true, Math.max(from, end), true).values());
    }

    /** Whether all of a stretch is meant to be replaced. */
    public boolean covers(int start, int end) {
        Map.Entry<Integer, Span> span = spans.floorEntry(start);
        return start < end && span != null && span.getValue().end() >= end;
    }

    public boolean deletesFrom(int start, int end) {
        Map.Entry<Integer, Change> deletion = deletions.lowerEntry(end);
        return deletion != null && deletion.getValue().end() > start;
    }

    /** Where an offset that no change touches ends up. */
    public int moved(int offset) {
        Map.Entry<Integer, Integer> growth = growthUpTo.floorEntry(offset);
        return growth == null ? offset : offset + growth.getValue();
    }

    /** A stretch of the text that holds all the changes, as it reads afterwards. */
    public String applyTo(String text, int start, int end) {
        StringBuilder edited = new StringBuilder();
        int copied = start;
        for (Change change : sorted) {
            edited.append(text, copied, change.start()).append(change.text());
            copied = change.end();
        }
        return edited.append(text, copied, end).toString();
    }
}

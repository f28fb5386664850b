package dev.bitlint.lsp;

import com.github.difflib.DiffUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;

/** How one text became another. */
final class Difference {
    /** The old text from {@code start} to {@code end} became the new from {@code newStart} to {@code newEnd}. */
    private record Splice(int start, int end, int newStart, int newEnd) {}

    /** The last of the starts is where all end. */
    private record Pieces(List<String> texts, List<Integer> starts) {
        static Pieces of(Pattern unit, Text text, int start, int end) {
            Pieces pieces = new Pieces(new ArrayList<>(), new ArrayList<>(List.of(start)));
            unit.matcher(text.content()).region(start, end).results().forEach(piece -> {
                pieces.texts.add(piece.group());
                pieces.starts.add(piece.end());
            });
            return pieces;
        }
    }

    private static final Pattern LINE = Pattern.compile("[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++");

    /** It never splits a CRLF or a surrogate pair, inside which the protocol has no position. */
    private static final Pattern WORD = Pattern.compile("\\w++|\r\n|.", Pattern.DOTALL);

    /** Comparing takes quadratic time, so changed lines with more chars than this count as replaced whole. */
    private static final int LONGEST_REFINED = 4000;

    private final Text before;
    private final Text after;
    private final List<Splice> splices = new ArrayList<>();

    Difference(Text before, Text after) {
        this.before = before;
        this.after = after;
        if (!before.content().equals(after.content())) {
            Splice all =
                    new Splice(0, before.content().length(), 0, after.content().length());
            for (Splice lines : changes(LINE, all)) {
                boolean isLong = lines.end - lines.start + lines.newEnd - lines.newStart > LONGEST_REFINED;
                splices.addAll(isLong ? List.of(lines) : changes(WORD, lines));
            }
        }
    }

    private List<Splice> changes(Pattern unit, Splice within) {
        Pieces old = Pieces.of(unit, before, within.start, within.end);
        Pieces now = Pieces.of(unit, after, within.newStart, within.newEnd);
        return DiffUtils.diff(old.texts, now.texts).getDeltas().stream()
                .map(delta -> new Splice(
                        old.starts.get(delta.getSource().getPosition()),
                        old.starts.get(delta.getSource().last() + 1),
                        now.starts.get(delta.getTarget().getPosition()),
                        now.starts.get(delta.getTarget().last() + 1)))
                .toList();
    }

    List<TextEdit> edits() {
        return splices.stream()
                .map(splice -> new TextEdit(
                        before.range(splice.start, splice.end),
                        after.content().substring(splice.newStart, splice.newEnd)))
                .toList();
    }

    /** Where a stretch of the old text is now. It takes in what replaced a part of it, and is empty if all was deleted. */
    Optional<Range> follow(int start, int end) {
        int newStart = start;
        int newEnd = end;
        for (Splice splice : splices) {
            if (splice.start <= start) {
                newStart = start < splice.end ? splice.newStart : splice.newEnd + start - splice.end;
            }
            if (splice.start < end) {
                newEnd = splice.newEnd + Math.max(0, end - splice.end);
            }
        }
        return newStart < newEnd || start == end
                ? Optional.of(after.range(newStart, Math.max(newStart, newEnd)))
                : Optional.empty();
    }
}

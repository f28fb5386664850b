package dev.bitlint.lsp;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Random;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    private static final List<String> PIECES = List.of("a", "b", "\n", "\r\n", "\r", "😀", "😁", "\uD83E\uDE00");

    private final Random random = new Random(1);

    @Test
    void editsTurnOneTextIntoTheOtherAndSplitNoCharacter() {
        for (int round = 0; round < 5000; round++) {
            Text before = new Text(anyText());
            String after = anyText();
            List<TextEdit> edits = new Difference(before, new Text(after)).edits();
            StringBuilder text = new StringBuilder(before.content());
            for (int at = edits.size() - 1; at >= 0; at--) {
                Range range = edits.get(at).getRange();
                String inserted = edits.get(at).getNewText();
                assertFalse(inserted.codePoints().anyMatch(each -> Character.getType(each) == Character.SURROGATE));
                text.replace(before.offset(range.getStart()), before.offset(range.getEnd()), inserted);
            }
            assertEquals(after, text.toString());
        }
    }

    @Test
    void aStretchIsFollowedPastChangesOnBothSides() {
        for (int round = 0; round < 500; round++) {
            String line = "\nthe code\n";
            Text before = new Text("x" + "a\n".repeat(random.nextInt(4)) + line + "b\n".repeat(random.nextInt(4)));
            Text after = new Text("y" + "c\n".repeat(random.nextInt(4)) + line + "d\n".repeat(random.nextInt(4)));
            int start = before.content().indexOf("code");
            int moved = after.content().indexOf("code");
            assertEquals(
                    after.range(moved, moved + 4),
                    new Difference(before, after).follow(start, start + 4).orElseThrow());
        }
    }

    @Test
    void aPositionPastAnEndMeansThatEnd() {
        Range beyond = new Range(new Position(0, 99), new Position(99, 0));
        assertEquals(
                "ab!",
                new Text("ab\r\ncd")
                        .after(new TextDocumentContentChangeEvent(beyond, "!"))
                        .content());
    }

    private String anyText() {
        return random.ints(random.nextInt(12), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(joining());
    }
}

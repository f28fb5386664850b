package dev.bitlint.lsp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/**
 * A text as the protocol addresses it. Lines end at LF, CR or CRLF, and columns count UTF-16 units, as offsets do. Unlike in
 * a finding, a byte-order mark takes a column.
 */
final class Text {
    private final String content;
    private final int[] starts;

    Text(String content) {
        this.content = content;
        IntStream.Builder found = IntStream.builder().add(0);
        for (int at = 0; at < content.length(); at++) {
            char c = content.charAt(at);
            if (c == '\n' || (c == '\r' && !content.startsWith("\n", at + 1))) {
                found.add(at + 1);
            }
        }
        starts = found.build().toArray();
    }

    String content() {
        return content;
    }

    Text after(TextDocumentContentChangeEvent change) {
        Range range = change.getRange();
        return new Text(
                range == null
                        ? change.getText()
                        : content.substring(0, offset(range.getStart()))
                                + change.getText()
                                + content.substring(offset(range.getEnd())));
    }

    /** A position past the end of its line, or of the text, means that end. */
    int offset(Position position) {
        int line = position.getLine();
        if (line >= starts.length) {
            return content.length();
        }
        return starts[line] + Math.min(position.getCharacter(), line(line).length());
    }

    Position position(int offset) {
        int index = Arrays.binarySearch(starts, offset);
        int line = index >= 0 ? index : ~index - 1;
        return new Position(line, offset - starts[line]);
    }

    Range range(int start, int end) {
        return new Range(position(start), position(end));
    }

    int lineCount() {
        return starts.length;
    }

    private int startOf(int line) {
        return line < starts.length ? starts[line] : content.length();
    }

    String line(int line) {
        int end = startOf(line + 1);
        while (end > starts[line] && (content.charAt(end - 1) == '\n' || content.charAt(end - 1) == '\r')) {
            end--;
        }
        return content.substring(starts[line], end);
    }

    /** The chars that end a line, which the last has none of. */
    String endOf(int line) {
        return content.substring(starts[line] + line(line).length(), startOf(line + 1));
    }
}

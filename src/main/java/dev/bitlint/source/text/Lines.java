package dev.bitlint.source.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Where a text's lines start. They count from 1 and end at LF, CR or CRLF. A byte-order mark is in none. */
public final class Lines {
    private final int[] starts;

    public Lines(String text) {
        IntStream.Builder found = IntStream.builder().add(text.startsWith("\uFEFF") ? 1 : 0);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                found.add(i + 1);
            }
        }
        starts = found.build().toArray();
    }

    public int lineOf(int offset) {
        int index = Arrays.binarySearch(starts, offset);
        return Math.max(1, index >= 0 ? index + 1 : -index - 1);
    }

    public int startOf(int line) {
        return starts[line - 1];
    }
}

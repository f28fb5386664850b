package dev.bitlint.api;

import dev.bitlint.ir.Node;

/** Source text for messages. */
public final class Quotes {
    private static final int LONGEST_QUOTE = 60;

    private Quotes() {}

    /** On one line, shortened, between backticks. */
    public static String quote(Node node) {
        return "`" + excerpt(node) + "`";
    }

    private static String excerpt(Node node) {
        String text = node.text().replaceAll("\\s+", " ");
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE - 3) + "...";
    }
}

package dev.bitlint.report;

import java.util.HexFormat;

/** Keeps source text and file names from acting on a terminal or a log. */
public final class Printable {
    private Printable() {}

    /** The text on one line, with line ends, control codes and invisible characters spelled as Java escapes. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int codePoint = text.codePointAt(at);
            int next = at + Character.charCount(codePoint);
            if (isVisible(codePoint)) {
                shown.append(text, at, next);
            } else {
                text.substring(at, next).chars().forEach(unit -> shown.append(escape(unit)));
            }
            at = next;
        }
        // CI runners obey these two wherever they stand in a line of the log.
        return shown.toString().replace("##[", "##" + escape('[')).replace("##vso[", "##vso" + escape('['));
    }

    private static boolean isVisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            // Joiners are part of ordinary Persian, Indic and emoji text; the rest can reorder or hide it.
            case Character.FORMAT -> codePoint == 0x200C || codePoint == 0x200D;
            // XML has no way to hold these two.
            default -> codePoint != 0xFFFE && codePoint != 0xFFFF;
        };
    }

    private static String escape(int unit) {
        return switch (unit) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) unit);
        };
    }

    /** A line of code, its tabs as four spaces so that it lines up wherever it is shown. */
    static String code(String line) {
        return of(line.replace("\t", "    "));
    }
}

package dev.bitlint.scan.marks;

import dev.bitlint.scan.marks.Suppression.Span;
import dev.bitlint.source.text.Lexer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * Cuts a file into the pieces that a comment after code can be about: simple statements, declarations, the elements of an
 * array or enum, labels, and the headers of blocks, loops and branches.
 */
final class Statements {
    private enum Bracket {
        BRACE,
        PARENTHESIS,
        HEADER
    }

    private static final Set<String> BEFORE_HEADER = Set.of("if", "for", "while");
    private static final Set<String> BEFORE_BODY = Set.of("else", "do");
    private static final Set<String> LABELS = Set.of("case", "default");

    private final NavigableMap<Integer, Span> byStart = new TreeMap<>();
    private final Deque<Bracket> open = new ArrayDeque<>();

    Statements(String text) {
        Lexer tokens = new Lexer(text);
        int start = -1;
        String first = "";
        String previous = "";
        while (tokens.advance()) {
            if (!tokens.isComment()) {
                String token = tokens.text();
                if (start < 0) {
                    start = tokens.start();
                    first = token;
                }
                if (ends(token, previous, first)) {
                    byStart.put(start, new Span(start, tokens.end()));
                    start = -1;
                }
                previous = token;
            }
        }
    }

    private boolean ends(String token, String previous, String first) {
        return switch (token) {
            case "(" -> {
                open.push(BEFORE_HEADER.contains(previous) ? Bracket.HEADER : Bracket.PARENTHESIS);
                yield false;
            }
            case "{" -> {
                open.push(Bracket.BRACE);
                yield true;
            }
            case ")", "}" -> open.poll() != Bracket.PARENTHESIS;
            case ";", "," -> open.isEmpty() || open.peek() == Bracket.BRACE;
            case ":" -> LABELS.contains(first);
            default -> BEFORE_BODY.contains(token);
        };
    }

    /** The line, with the rest of the statements that begin above it or end below it. */
    Span around(Span line) {
        Map.Entry<Integer, Span> first = byStart.floorEntry(line.start());
        Map.Entry<Integer, Span> last = byStart.lowerEntry(line.end());
        return new Span(
                first != null && first.getValue().holds(line.start()) ? first.getKey() : line.start(),
                last == null ? line.end() : Math.max(line.end(), last.getValue().end()));
    }
}

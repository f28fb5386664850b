package dev.bitlint.scan.marks;

import dev.bitlint.scan.marks.Suppression.Reach;
import dev.bitlint.scan.marks.Suppression.Span;
import dev.bitlint.source.text.Lexer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code // bitlint:ignore RULE,RULE reason} comments. */
final class IgnoreComments {
    /** After a comma and a space, only a word with a dash is a further id: any other starts the reason. */
    private static final Pattern COMMENT =
            Pattern.compile("/[/*]+\\h*(bitlint:\\h*ignore)\\b\\h*([\\w-]+(?:,[\\w-]+|\\h*,\\h*\\w+-[\\w-]+)*+)?");

    private static final Pattern ID = Pattern.compile("[\\w-]+");
    private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)\\h*\\R");

    private IgnoreComments() {}

    static List<Suppression> in(String text) {
        List<Comment> comments = new ArrayList<>();
        List<Comment> waiting = new ArrayList<>();
        Lexer tokens = new Lexer(text);
        Matcher directive = COMMENT.matcher(text);
        int endOfCode = 0;
        while (tokens.advance()) {
            if (!tokens.isComment()) {
                for (Iterator<Comment> open = waiting.iterator(); open.hasNext(); ) {
                    if (open.next().endsAt(tokens)) {
                        open.remove();
                    }
                }
                endOfCode = tokens.end();
            } else if (directive.region(tokens.start(), tokens.end()).lookingAt()) {
                Comment comment = new Comment(text, directive, endOfCode);
                comments.add(comment);
                waiting.add(comment);
            }
        }
        Statements statements = new Statements(text);
        return comments.stream()
                .flatMap(comment -> comment.suppressions(statements))
                .toList();
    }

    /** A comment, and the code under it, which it covers if it has a line to itself: the next line, and the rest of that statement. */
    private static final class Comment {
        private final String text;
        private final Span ids;
        private final boolean namesRules;
        private final Span ownLine;
        private boolean sharesLine;
        private Span below = new Span(0, 0);
        private int depth;

        Comment(String text, Matcher directive, int endOfCode) {
            this.text = text;
            namesRules = directive.group(2) != null;
            ids = new Span(directive.start(namesRules ? 2 : 1), directive.end(namesRules ? 2 : 1));
            ownLine = Span.lineAround(ids.start(), text);
            sharesLine = endOfCode > ownLine.start();
        }

        boolean endsAt(Lexer token) {
            if (token.start() < ownLine.end()) {
                sharesLine = true;
                return false;
            }
            boolean first = below.end() == 0;
            if (first
                    && BLANK_LINE
                            .matcher(text)
                            .region(ownLine.end(), token.start())
                            .find()) {
                return true;
            }
            if (token.start() >= below.end()) {
                below = new Span(
                        first ? token.start() : below.start(),
                        Span.lineAround(token.start(), text).end());
            }
            char separator = token.separator();
            depth += separator == '(' ? 1 : separator == ')' ? -1 : 0;
            return ";{}".indexOf(separator) >= 0 || depth < 0 || (separator == ',' && depth == 0);
        }

        Stream<Suppression> suppressions(Statements statements) {
            List<Reach> reaches = sharesLine
                    ? List.of(new Reach(ownLine, true), new Reach(statements.around(ownLine), false))
                    : List.of(new Reach(below, true));
            if (!namesRules) {
                return Stream.of(new Suppression("", ids, reaches));
            }
            return ID.matcher(text)
                    .region(ids.start(), ids.end())
                    .results()
                    .map(id -> new Suppression(id.group(), new Span(id.start(), id.end()), reaches));
        }
    }
}

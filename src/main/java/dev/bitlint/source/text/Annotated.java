package dev.bitlint.source.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * A declaration that carries an annotation, from the annotation to its own end.
 *
 * @param annotation the simple name
 * @param arguments the annotation's string literals
 */
public record Annotated(String annotation, int start, int end, List<Literal> arguments) {
    /** What stands between a string's quotes, and where. */
    public record Literal(String text, int start) {}

    /** A file's annotated declarations, and the offset at which the body of each top-level type opens. */
    public record Outline(List<Annotated> declarations, List<Integer> typeBodies) {}

    /** Goes by brackets and not by a parse, so it is quick on huge files and works on broken ones. */
    public static Outline find(String text, Set<String> annotations) {
        Reader reader = new Reader(text, annotations);
        while (reader.tokens.advance()) {
            if (!reader.tokens.isComment()) {
                reader.step();
            }
        }
        return new Outline(reader.found, reader.typeBodies);
    }

    private static final class Open {
        final String annotation;
        final int start;
        final int depth;
        final List<Literal> arguments = new ArrayList<>();
        boolean pastArguments;
        boolean initialised;

        Open(String annotation, int start, int depth) {
            this.annotation = annotation;
            this.start = start;
            this.depth = depth;
        }
    }

    private static final class Reader {
        private final Lexer tokens;
        private final Set<String> wanted;
        private final List<Annotated> found = new ArrayList<>();
        private final List<Integer> typeBodies = new ArrayList<>();
        private final Deque<Open> open = new ArrayDeque<>();
        private int depth;
        private char previous = ' ';
        private int atSign = -1;

        Reader(String text, Set<String> wanted) {
            this.tokens = new Lexer(text);
            this.wanted = wanted;
        }

        void step() {
            char separator = tokens.separator();
            if (separator == '{' && depth == 0) {
                typeBodies.add(tokens.start());
            }
            if (separator == '(' || separator == '{') {
                depth++;
            } else if (separator == ')' || separator == '}') {
                depth--;
            }
            readArgument(separator);
            while (!open.isEmpty() && ends(open.element(), separator)) {
                Open done = open.pop();
                found.add(new Annotated(done.annotation, done.start, tokens.end(), done.arguments));
            }
            readName(separator);
            previous = separator;
        }

        private void readName(char separator) {
            if (separator == '@') {
                atSign = tokens.start();
            } else if (atSign >= 0 && tokens.isName() && (previous == '@' || previous == '.')) {
                if (wanted.contains(tokens.text())) {
                    open.push(new Open(tokens.text(), atSign, depth));
                }
            } else if (separator != '.') {
                atSign = -1;
            }
        }

        private void readArgument(char separator) {
            Open innermost = open.peek();
            if (innermost == null || innermost.pastArguments) {
                return;
            }
            if (tokens.isString()) {
                String quoted = tokens.text();
                innermost.arguments.add(new Literal(quoted.substring(1, quoted.length() - 1), tokens.start() + 1));
            }
            innermost.pastArguments = depth <= innermost.depth && separator != '(';
        }

        private boolean ends(Open declaration, char separator) {
            if (depth != declaration.depth) {
                return depth < declaration.depth;
            }
            if (separator == '=') {
                open.stream().filter(other -> other.depth == depth).forEach(other -> other.initialised = true);
            }
            boolean endsEnumConstant = separator == ',' && previous == ')';
            return separator == ';' || (!declaration.initialised && (separator == '}' || endsEnumConstant));
        }
    }
}

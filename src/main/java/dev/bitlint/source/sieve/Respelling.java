package dev.bitlint.source.sieve;

import dev.bitlint.source.text.Lexer;
import java.util.ArrayList;
import java.util.List;

/**
 * Text that the compiler is shown in place of as many chars of a file. It stands for what {@code javac} takes and the
 * Eclipse compiler does not, and for a char literal whose bytes did not decode.
 */
public record Respelling(int start, String text) {
    static final String UNDECODED_CHAR = "'\uFFFD'";

    /** A name that resolves to nothing, so that the char's value is unknown. */
    private static final String UNKNOWN_VALUE = " \u00A4 ";

    private record Token(String text, boolean isName, int start) {}

    static List<Respelling> in(String source) {
        List<Token> tokens = new ArrayList<>();
        for (Lexer lexer = new Lexer(source.replace('\uFEFF', ' ')); lexer.advance(); ) {
            if (!lexer.isComment()) {
                tokens.add(new Token(lexer.text(), lexer.isName(), lexer.start()));
            }
        }
        List<Respelling> found = new ArrayList<>();
        for (int at = 0; at < tokens.size(); at++) {
            int first = switch (tokens.get(at).text()) {
                case "import" -> firstStraySemicolon(tokens, at);
                case "this" -> startOfQualifiedResource(tokens, at);
                default -> at;
            };
            for (Token hidden : tokens.subList(first, at)) {
                found.add(
                        new Respelling(hidden.start(), " ".repeat(hidden.text().length())));
            }
            if (tokens.get(at).text().equals(UNDECODED_CHAR)) {
                found.add(new Respelling(tokens.get(at).start(), UNKNOWN_VALUE));
            }
        }
        return found;
    }

    /** Before an import, any semicolon but the one that ends the previous declaration. */
    private static int firstStraySemicolon(List<Token> tokens, int keyword) {
        int first = keyword;
        while (is(tokens, first - 1, ";")) {
            first--;
        }
        return first == 0 ? first : Math.min(keyword, first + 1);
    }

    /** The {@code A.} of {@code try (A.this)}. */
    private static int startOfQualifiedResource(List<Token> tokens, int keyword) {
        int first = keyword;
        while (first >= 2 && is(tokens, first - 1, ".") && tokens.get(first - 2).isName()) {
            first -= 2;
        }
        boolean opens = is(tokens, first - 1, ";") || (is(tokens, first - 1, "(") && is(tokens, first - 2, "try"));
        return opens && (is(tokens, keyword + 1, ";") || is(tokens, keyword + 1, ")")) ? first : keyword;
    }

    private static boolean is(List<Token> tokens, int at, String text) {
        return at >= 0 && at < tokens.size() && tokens.get(at).text().equals(text);
    }

    void applyTo(char[] source) {
        text.getChars(0, text.length(), source, start);
    }
}

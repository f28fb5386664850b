package dev.bitlint.api.edit;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The comments in code that begins between two tokens. */
public final class Comments {
    /** Literals are matched too, so that a {@code //} inside one starts no comment. */
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            String.join(
                    "|",
                    "//[^\\r\\n]*+",
                    "/\\*.*?\\*/",
                    "\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"",
                    "\"(?:[^\"\\\\]++|\\\\.)*+\"",
                    "'(?:[^'\\\\]++|\\\\.)*+'"),
            Pattern.DOTALL);

    private Comments() {}

    public static List<String> in(String code) {
        return COMMENT_OR_LITERAL
                .matcher(code)
                .results()
                .map(MatchResult::group)
                .filter(found -> found.startsWith("/"))
                .toList();
    }

    /** The code with spaces for its comments and quoted literals, so that offsets stay. */
    public static String blanked(String code) {
        return COMMENT_OR_LITERAL
                .matcher(code)
                .replaceAll(found -> " ".repeat(found.group().length()));
    }
}

package dev.bitlint.scan.baseline;

import dev.bitlint.finding.Region;
import dev.bitlint.source.text.Lexer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Java text as a baseline spells it: its tokens, without layout or comments. */
final class Code {
    private static final int LONGEST = 100;
    private static final String CUT = "... #";

    private final String tokens;

    /** From where each token starts or ends in {@link #tokens} to where it does in the text. */
    private final Map<Integer, Integer> starts = new HashMap<>();

    private final Map<Integer, Integer> ends = new HashMap<>();

    Code(String text) {
        StringBuilder code = new StringBuilder();
        Lexer lexer = new Lexer(text);
        while (lexer.advance()) {
            if (!lexer.isComment()) {
                String token = lexer.text().replaceAll("\\s*\\R\\s*", " ");
                boolean wouldJoin = !code.isEmpty()
                        && Character.isJavaIdentifierPart(code.charAt(code.length() - 1))
                        && Character.isJavaIdentifierPart(token.charAt(0));
                starts.put(code.append(wouldJoin ? " " : "").length(), lexer.start());
                ends.put(code.append(token).length(), lexer.end());
            }
        }
        tokens = code.toString();
    }

    String abbreviated() {
        if (tokens.codePointCount(0, tokens.length()) <= LONGEST) {
            return tokens;
        }
        CRC32 checksum = new CRC32();
        checksum.update(tokens.getBytes(StandardCharsets.UTF_8));
        return tokens.substring(0, tokens.offsetByCodePoints(0, LONGEST)) + CUT + Long.toHexString(checksum.getValue());
    }

    /** How often an entry's code occurs in this. Of code that was cut short, only the start can be told. */
    long occurrences(String entry) {
        int cut = entry.lastIndexOf(CUT);
        return Pattern.compile(cut < LONGEST ? entry : entry.substring(0, cut), Pattern.LITERAL)
                .matcher(tokens)
                .results()
                .filter(match -> starts.containsKey(match.start()) && (cut >= LONGEST || ends.containsKey(match.end())))
                .count();
    }

    /** Whether an entry's code stands around a region, or inside it as a whole argument, operand in brackets or value. */
    boolean holdsAt(String entry, Region region) {
        for (int at = tokens.indexOf(entry); at >= 0 && !entry.isEmpty(); at = tokens.indexOf(entry, at + 1)) {
            Integer start = starts.get(at);
            Integer end = ends.get(at + entry.length());
            if (start != null && end != null) {
                boolean around = start <= region.start() && region.end() <= end;
                boolean inside = region.start() <= start && end <= region.end();
                if (around || (inside && isDelimited(at, at + entry.length()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isDelimited(int start, int end) {
        return start > 0
                && end < tokens.length()
                && "([{,;= ".indexOf(tokens.charAt(start - 1)) >= 0
                && ")]},;".indexOf(tokens.charAt(end)) >= 0;
    }
}

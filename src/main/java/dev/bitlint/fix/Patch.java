package dev.bitlint.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;

/** A unified diff of bytes, cut into lines as git cuts them, whatever their encoding and line ends. */
final class Patch {
    private static final int CONTEXT_LINES = 3;
    private static final int HEADER_LINES = 2;

    private Patch() {}

    /** Has no {@code diff --git} line: with one, git would take the path from the top of the repository. */
    static byte[] of(String path, byte[] before, byte[] after) {
        List<String> lines = lines(before);
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                name("a/" + path), name("b/" + path), lines, DiffUtils.diff(lines, lines(after)), CONTEXT_LINES);
        StringBuilder patch = new StringBuilder();
        for (int i = 0; i < diff.size(); i++) {
            String line = diff.get(i);
            patch.append(line);
            if (i < HEADER_LINES || line.startsWith("@@")) {
                patch.append('\n');
            } else if (!line.endsWith("\n")) {
                patch.append("\n\\ No newline at end of file\n");
            }
        }
        return patch.toString().getBytes(ISO_8859_1);
    }

    /** Latin-1 has one char for each byte, and each line keeps its end. */
    private static List<String> lines(byte[] bytes) {
        return List.of(new String(bytes, ISO_8859_1).split("(?<=\n)"));
    }

    /** In git's quotes unless it is plain ASCII. */
    private static String name(String path) {
        StringBuilder escaped = new StringBuilder();
        for (byte b : path.getBytes(UTF_8)) {
            boolean plain = b >= ' ' && b <= '~' && b != '"' && b != '\\';
            escaped.append(plain ? String.valueOf((char) b) : "\\%03o".formatted(b & 0xFF));
        }
        return path.contentEquals(escaped) && !path.contains(" ") ? path : "\"" + escaped + "\"";
    }
}

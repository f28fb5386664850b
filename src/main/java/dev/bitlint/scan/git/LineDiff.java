package dev.bitlint.scan.git;

import dev.bitlint.finding.Region;
import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which lines of a text differ from an older one. Git compares them, since its time stays low when all of them do. */
final class LineDiff {
    private static final Pattern HUNK = Pattern.compile("(?md)^@@ -\\S+ \\+(\\d+)(?:,(\\d+))? @@");

    private final BitSet changed = new BitSet();
    private final BitSet lostAfter = new BitSet();

    /** Line ends and a byte-order mark make no difference. */
    LineDiff(Git git, String before, String after, boolean ignoreSpace) {
        Matcher hunk = HUNK.matcher(compare(git, before, after, ignoreSpace));
        while (hunk.find()) {
            int line = Integer.parseInt(hunk.group(1));
            int count = hunk.group(2) == null ? 1 : Integer.parseInt(hunk.group(2));
            changed.set(line, line + count);
            lostAfter.set(line, count == 0);
        }
    }

    /** Whether a region holds a changed line, or has lost one from its middle. */
    boolean touches(Region region) {
        return !changed.get(region.line(), region.endLine() + 1).isEmpty()
                || !lostAfter.get(region.line(), region.endLine()).isEmpty();
    }

    private static String compare(Git git, String before, String after, boolean ignoreSpace) {
        List<String> command = new ArrayList<>(List.of(
                "diff",
                "--no-index",
                "--no-ext-diff",
                "--no-textconv",
                "--no-color",
                "--text",
                "--unified=0",
                "--inter-hunk-context=0",
                "--diff-algorithm=myers"));
        command.addAll(ignoreSpace ? List.of("--ignore-all-space", "old", "new") : List.of("old", "new"));
        try {
            Path folder = Files.createTempDirectory("bitlint");
            try {
                Files.write(folder.resolve("old"), lines(before));
                Files.write(folder.resolve("new"), lines(after));
                Git.Reply reply = git.in(folder).attempt(command.toArray(String[]::new));
                // The status is 1 both for a difference and for some failures, which print no patch.
                return reply.status() == 1 && reply.output().length > 0
                        ? reply.text()
                        : reply.orFail("diff", git.root()).text();
            } finally {
                Files.deleteIfExists(folder.resolve("old"));
                Files.deleteIfExists(folder.resolve("new"));
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new ScanException("cannot write a temporary file to find the changed lines", e);
        }
    }

    private static byte[] lines(String text) {
        String bare = text.startsWith("\uFEFF") ? text.substring(1) : text;
        return (String.join("\n", bare.lines().toList()) + "\n").getBytes(StandardCharsets.UTF_8);
    }
}

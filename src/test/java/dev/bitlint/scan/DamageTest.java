package dev.bitlint.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.finding.FileResult;
import dev.bitlint.rules.Rules;
import dev.bitlint.scan.engine.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * Cuts, swaps and deletes tokens at random. {@code -Dbitlint.damaged=10000 -Dbitlint.sources=FOLDER} makes a long run
 * on other code than the fixtures.
 */
class DamageTest {
    private static final Pattern TOKEN = Pattern.compile("/\\*.*?\\*/|//[^\\n]*|(\\w+|[<>=&|+-]+|\\S)", Pattern.DOTALL);
    private static final int BATCH = 100;

    private final Random random = new Random(Long.getLong("bitlint.seed", 1));

    @Test
    void aDamagedFileGivesFindingsOrANamedProblem() throws IOException {
        List<Path> files = new ArrayList<>(Engines.javaFiles(System.getProperty("bitlint.sources", "test-fixtures")));
        List<String> crashes = new ArrayList<>();
        int analysed = 0;
        int done = 0;
        while (done < Integer.getInteger("bitlint.damaged", 600)) {
            Collections.shuffle(files, random);
            Map<Path, String> damaged = new TreeMap<>();
            for (Path file : files.subList(0, Math.min(BATCH, files.size()))) {
                damaged.put(file, damage(Files.readString(file)));
            }
            for (FileResult result :
                    Engines.results(List.copyOf(damaged.keySet()), damaged, Engines.options(2, false), Rules.ALL)) {
                done++;
                analysed += result.problem() == null ? 1 : 0;
                if (result.cause() != null) {
                    crashes.add(damaged.get(result.file()) + "\n" + result.cause() + " at "
                            + Arrays.stream(result.cause().getStackTrace())
                                    .filter(frame -> frame.getClassName().startsWith("dev."))
                                    .limit(8)
                                    .toList());
                }
            }
        }

        assertEquals("", String.join("\n", crashes));
        assertTrue(analysed > done / 5 && analysed < done, analysed + " of " + done + " were analysed");
    }

    /** Most damage is a syntax error, so half the time this looks for some that gets further. */
    private String damage(String text) {
        List<int[]> tokens = TOKEN.matcher(text)
                .results()
                .filter(match -> match.group(1) != null)
                .map(match -> new int[] {match.start(), match.end()})
                .toList();
        String damaged = text;
        for (int tries = random.nextBoolean() ? 1 : 8; tries > 0 && tokens.size() > 1; tries--) {
            int first = random.nextInt(tokens.size() - 1);
            int[] a = tokens.get(first);
            int[] b = tokens.get(Math.min(tokens.size() - 1, first + 1 + random.nextInt(12)));
            damaged = switch (random.nextInt(7)) {
                case 0 -> text.substring(0, a[0]);
                case 1 -> text.substring(0, a[0]) + text.substring(a[1]);
                case 2 -> text.substring(0, a[0]) + text.substring(b[0]);
                default ->
                    String.join(
                            " ",
                            text.substring(0, a[0]),
                            text.substring(b[0], b[1]),
                            text.substring(a[1], b[0]),
                            text.substring(a[0], a[1]),
                            text.substring(b[1]));
            };
            if (tries > 1 && Engine.syntaxError(damaged, OptionalInt.empty()).isEmpty()) {
                break;
            }
        }
        return damaged;
    }
}

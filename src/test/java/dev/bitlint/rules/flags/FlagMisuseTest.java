package dev.bitlint.rules.flags;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.scan.Engines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlagMisuseTest {
    @Test
    void tellsWordsApartThroughAHelperOfAnotherFile(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Options.java"), """
                class Options {
                    java.util.Map<String, Integer> words;

                    boolean has(String key, int flag) {
                        int word = words.get(key);
                        return (word & flag) != 0;
                    }
                }
                """);
        Path form = Files.writeString(folder.resolve("Form.java"), """
                class Form {
                    static final String STYLE = "style";
                    static final String SOUND = "sound";
                    static final int BOLD = 1 << 0;
                    static final int WIDE = 1 << 1;
                    static final int TALL = 1 << 1;
                    static final int MUTED = 1 << 0;

                    static boolean isPlain(Options options) {
                        return !options.has(STYLE, BOLD) && !options.has(STYLE, WIDE) && !options.has(STYLE, TALL)
                                && options.has(SOUND, MUTED);
                    }
                }
                """);

        assertEquals(List.of("`TALL` and `WIDE` are both bit 1 of one word"), Engines.messages(form, new FlagMisuse()));
    }
}

package dev.bitlint.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.finding.Problem;
import dev.bitlint.finding.ScanResult;
import dev.bitlint.scan.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What keeps a file from being fixed leaves it whole. */
class EditedFilesTest {
    private static final String TEXT = "class A { int x = 1 + 0 + 0 + 0; }";

    @TempDir
    Path folder;

    private Path file;
    private Settings settings;

    @BeforeEach
    void writeFile() throws IOException {
        file = Files.writeString(folder.resolve("A.java"), TEXT);
        settings = Settings.in(folder).build();
    }

    private EditedFiles drafts(String old, String replacement) {
        return new EditedFiles(settings, false, new Replacer(List.of(file), old, replacement));
    }

    private void assertRefused(FixResult result, String reason, String text) throws IOException {
        assertEquals(List.of(), result.files());
        assertEquals(0, result.fixes());
        List<Problem> problems = result.remaining().problems();
        assertTrue(problems.size() == 1 && problems.get(0).message().contains(reason), problems::toString);
        assertArrayEquals(text.getBytes(ISO_8859_1), Files.readAllBytes(file));
    }

    @Test
    void roundsGoOnUntilNothingIsLeft() throws IOException {
        FixResult result = drafts("1 + 0", "1").fix().save().result();
        assertEquals("class A { int x = 1; }", Files.readString(file));
        assertEquals(3, result.fixes());
        assertEquals(List.of(), result.remaining().findings());
    }

    @Test
    void aResultThatDoesNotParse() throws IOException {
        FixResult result = drafts("1 + 0", "1 + (").fix().save().result();
        assertRefused(result, "would not parse", TEXT);
        assertEquals(1, result.remaining().findings().size());
    }

    @Test
    void aResultThatCannotBeAnalysed() throws IOException {
        Replacer replacer = new Replacer(List.of(file), "1 + 0", "2");
        EditedFiles drafts = new EditedFiles(settings, false, (asked, overlay) -> {
            ScanResult scan = replacer.apply(asked, Map.of());
            List<Problem> crash = List.of(new Problem("A.java", "crash"));
            return overlay.isEmpty() ? scan : new ScanResult(List.of(), crash, 1, scan.leftOut());
        });
        assertRefused(drafts.fix().save().result(), "could not be analysed: crash", TEXT);
    }

    @Test
    void fixesThatNeverEnd() throws IOException {
        assertRefused(drafts("1 + 0", "1 + 0 + 0").fix().save().result(), "do not come to an end", TEXT);
    }

    @Test
    void anEditAfterTheScan() throws IOException {
        EditedFiles drafts = drafts("1 + 0", "1");
        Files.writeString(file, " " + TEXT);
        assertRefused(drafts.fix().save().result(), "changed", " " + TEXT);
    }

    @Test
    void anEditBeforeTheWrite() throws IOException {
        EditedFiles drafts = drafts("1 + 0", "1").fix();
        Files.writeString(file, TEXT + " // more");
        FixResult result = drafts.save().result();
        assertRefused(result, "changed", TEXT + " // more");
        assertEquals(1, result.remaining().findings().size());
    }

    @Test
    void aFileThatHasVanished() throws IOException {
        EditedFiles drafts = drafts("1 + 0", "1");
        Files.delete(file);
        assertEquals(
                List.of(new Problem("A.java", "not fixed: no such file or folder")),
                drafts.fix().save().result().remaining().problems());
    }

    @Test
    void aFileThatHasBecomeALink(@TempDir Path elsewhere) throws IOException {
        EditedFiles drafts = drafts("1 + 0", "1").fix();
        Files.createSymbolicLink(file, Files.move(file, elsewhere.resolve("A.java")));
        assertRefused(drafts.save().result(), "changed", TEXT);
    }

    @Test
    void bytesThatDoNotDecode() throws IOException {
        String text = TEXT + " // café";
        Files.writeString(file, text, ISO_8859_1);
        assertRefused(drafts("1 + 0", "1").fix().save().result(), "--encoding", text);
    }

    @Test
    void aFixThatCannotBeEncoded() throws IOException {
        settings = Settings.in(folder).encoding(ISO_8859_1).build();
        assertRefused(drafts("1 + 0", "'ж'").fix().save().result(), "--encoding", TEXT);
    }
}

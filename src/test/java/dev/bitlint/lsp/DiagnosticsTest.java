package dev.bitlint.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.scan.settings.AtomicFile;
import dev.bitlint.scan.settings.Settings;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RegistrationParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest extends EditorTest {
    private static final String SHIFT = RULE + ": 1 << n";
    private static final String SIZES = "src/main/java/ring/Sizes.java";
    private static final String RING = "src/main/java/ring/Ring.java";
    private static final String WRAP = "modulo-on-mask: (at + 1) % sizes.wrap";
    private static final String SIZES_TEXT = """
            package ring;
            final class Sizes {
                final int wrap;
                Sizes(int bits) { wrap = (1 << bits) - 1; }
            }
            """;
    private static final String RING_TEXT = """
            package ring;
            class Ring {
                int next(Sizes sizes, int at) { return (at + 1) % sizes.wrap; }
                int slot(Sizes sizes, int at) { return at & sizes.wrap; }
            }
            """;

    @Test
    void followTheUnsavedText() throws Exception {
        Path saved = editor.write(FILE, "class Bits {}");
        List<Diagnostic> found = editor.open(FILE, BUG);
        assertMarks(FILE, found, SHIFT);
        assertEquals(DiagnosticSeverity.Warning, found.get(0).getSeverity());
        assertTrue(found.get(0).getMessage().contains("with n = "), found::toString);
        assertMarks(FILE, editor.replace(FILE, "1 <<", "1L <<"));
        assertMarks(FILE, editor.rewrite(FILE, "\n\n" + BUG), SHIFT);
        assertEquals("class Bits {}", Files.readString(saved));
    }

    @Test
    void goWhenTheFileIsClosed() throws Exception {
        assertMarks(FILE, editor.open(FILE, BUG), SHIFT);
        editor.close(FILE);
        assertEquals(List.of(), editor.published(FILE).getDiagnostics());
        assertMarks(FILE, editor.open(FILE, BUG), SHIFT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countUtf16UnitsWhateverEndsTheLines(String end) throws Exception {
        String text = "\uFEFFclass Bits { long a(int m) { return /* 😀é */ 1 << m; }" + end + "// 😀" + end
                + "\tlong b(int n) { String s = \"😀\u2028\"; return 1 << n; } }" + end;
        assertMarks(FILE, editor.open(FILE, text), RULE + ": 1 << m", SHIFT);
        assertMarks(FILE, editor.replace(FILE, "1 << m", "1L" + end + "<< m"), SHIFT);
        assertMarks(FILE, editor.replace(FILE, "1 << n", "1L << n"));
    }

    @Test
    void comeForAFileFarFromAnyProject(@TempDir Path elsewhere) throws Exception {
        String name = elsewhere.resolve("not yet/made/Bits.java").toString();
        assertMarks(name, editor.open(name, BUG), SHIFT);
    }

    @Test
    void goToTheUriAsTheEditorSpeltIt() throws Exception {
        String uri = editor.uri(FILE).replace("Bits", "%42its").replace("file://", "file:");
        assertMarks(uri, editor.open(uri, BUG), SHIFT);
    }

    @Test
    void leaveOtherDocumentsAlone() throws Exception {
        for (String name : List.of("git:/old/Bits.java?ref=HEAD", "untitled:1", "file://", "no uri:", "notes.txt")) {
            editor.openQuietly(name, BUG);
            editor.replaceQuietly(name, "flag", "bit");
            assertNull(editor.hover(name, "<<"));
        }
    }

    @Test
    void leadToTheirEvidenceInAClosedFile() throws Exception {
        editor.write(SIZES, "\uFEFF" + SIZES_TEXT);
        List<Diagnostic> found = editor.open(RING, RING_TEXT);
        assertMarks(RING, found, WRAP);
        assertEquals(new Position(3, 29), placeIn(SIZES, found).getStart());
        assertEquals("at & sizes.wrap", editor.text(RING, placeIn(RING, found)));
    }

    @Test
    void followAnEditToAnotherOpenFile() throws Exception {
        editor.write(SIZES, SIZES_TEXT);
        editor.open(SIZES, SIZES_TEXT);
        assertMarks(RING, editor.open(RING, RING_TEXT), WRAP);
        editor.replace(SIZES, "(1 << bits) - 1", "1000");
        assertFalse(editor.diagnostics(RING).toString().contains("modulo-on-mask"));
        editor.close(SIZES);
        assertMarks(RING, editor.diagnostics(RING), WRAP);
    }

    @Test
    void seeAnotherOpenFileThatWasNeverSaved() throws Exception {
        assertMarks(RING, editor.open(RING, RING_TEXT));
        editor.open(SIZES, SIZES_TEXT);
        assertMarks(RING, editor.diagnostics(RING), WRAP);
    }

    @Test
    void seeAnotherOpenFileThroughASymlink() throws Exception {
        editor.write(SIZES, "package ring; class Sizes { int wrap; }");
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("src"));
        String sizes = SIZES.replaceFirst("src", "link");
        editor.open(sizes, SIZES_TEXT);
        for (String ring : List.of(RING, RING.replaceFirst("src", "link"))) {
            List<Diagnostic> found = editor.open(ring, RING_TEXT);
            assertMarks(ring, found, WRAP);
            assertTrue(editor.text(sizes, placeIn(sizes, found)).contains("(1 << bits) - 1"));
            editor.close(ring);
            editor.published(ring);
        }
    }

    @Test
    void followAFileThatChangesOnDisk() throws Exception {
        assertEquals(
                "workspace/didChangeWatchedFiles",
                editor.next(RegistrationParams.class).getRegistrations().get(0).getMethod());
        assertMarks(RING, editor.open(RING, RING_TEXT));
        editor.write(SIZES, SIZES_TEXT);
        editor.server
                .getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                        List.of(new FileEvent(editor.uri(SIZES), FileChangeType.Created))));
        assertMarks(RING, editor.diagnostics(RING), WRAP);
    }

    @Test
    void stayOnTheirCodeWhileTheTextDoesNotParse() throws Exception {
        editor.open(FILE, BUG);
        List<Diagnostic> kept = editor.replace(FILE, "return", "int 😀 =\n  return");
        assertMarks(FILE, kept, SHIFT, "not-analysed: int 😀 =");
        assertEquals(DiagnosticSeverity.Hint, kept.get(1).getSeverity());
        assertMarks(FILE, editor.replace(FILE, "1 << n", "1 << (n"), RULE + ": 1 << (n", "not-analysed: int 😀 =");
        assertMarks(FILE, editor.rewrite(FILE, BUG.replace("1 << n;", "")), "not-analysed: }");
        assertMarks(FILE, editor.rewrite(FILE, BUG), SHIFT);
    }

    @Test
    void stayWhileAnotherFileDoesNotParse() throws Exception {
        editor.write(SIZES, SIZES_TEXT);
        editor.open(SIZES, SIZES_TEXT);
        editor.open(RING, RING_TEXT);
        editor.replace(SIZES, "final int", "void (\nfinal int");
        List<Diagnostic> found = editor.diagnostics(RING);
        assertMarks(RING, found, WRAP);
        assertTrue(editor.text(SIZES, placeIn(SIZES, found)).contains("(1 << bits) - 1"));
    }

    @Test
    void sayThatAFileWhichNeverParsedWasNotAnalysed() throws Exception {
        List<Diagnostic> found = editor.open(FILE, BUG.replace("n;", "n n;"));
        assertMarks(FILE, found, "not-analysed: return 1 << n n;");
        assertEquals(DiagnosticSeverity.Warning, found.get(0).getSeverity());
    }

    @Test
    void acceptAModuleDescriptor() throws Exception {
        assertEquals(List.of(), editor.open("module-info.java", "module ring { exports ring; }"));
        assertEquals(List.of(), editor.replace("module-info.java", "exports", "opens"));
    }

    @Test
    void followTheConfigurationWithNoWordFromTheEditor() throws Exception {
        assertMarks(FILE, editor.open(FILE, BUG), SHIFT);
        replaceFile("shared.toml", "rules = { int-shift-to-long = 'error' }");
        replaceFile("bitlint.toml", "extends = 'shared.toml'");
        assertEquals(DiagnosticSeverity.Error, editor.diagnostics(FILE).get(0).getSeverity());
        replaceFile("shared.toml", "rules = { int-shift-to-lung = 'off' }");
        List<Diagnostic> refused = editor.diagnostics(FILE);
        assertMarks(FILE, refused, "not-analysed: class Bits {");
        assertTrue(refused.get(0).getMessage().contains("shared.toml"), refused::toString);
        assertNull(editor.hover(FILE, "<<"));
        replaceFile("shared.toml", "exclude = ['Bits.java']");
        assertMarks(FILE, editor.diagnostics(FILE));
        assertMarks(FILE, editor.replace(FILE, "return", "return return"));
    }

    @Test
    void followTheBaseline() throws Exception {
        Path baseline = editor.write("bitlint-baseline.json", """
                {"version": 2, "findings": [{"path": "Bits.java", "member": "Bits#flag(int)",
                  "rule": "int-shift-to-long", "severity": "warning", "code": "1<<n", "count": 1}]}
                """);
        assertMarks(FILE, editor.open(FILE, BUG));
        Files.delete(baseline);
        assertMarks(FILE, editor.diagnostics(FILE), SHIFT);
    }

    @Test
    void followTheServersFlags() throws Exception {
        reconnect(Settings.in(folder).rules(new Settings.RuleChoice(List.of(), List.of(), List.of(RULE))))
                .initialize(true);
        assertMarks(FILE, editor.open(FILE, BUG));
    }

    @Test
    void fadeASuppressionThatHidesNothing() throws Exception {
        assertMarks(FILE, editor.open(FILE, BUG.replace("n;", "n; // bitlint:ignore " + RULE)));
        List<Diagnostic> found = editor.replace(FILE, "1 <<", "1L <<");
        assertMarks(FILE, found, "unused-suppression: " + RULE);
        assertEquals(List.of(DiagnosticTag.Unnecessary), found.get(0).getTags());
    }

    /** In one step, so that the server never reads half of it. */
    private void replaceFile(String name, String text) throws Exception {
        AtomicFile.write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    }

    private Range placeIn(String name, List<Diagnostic> found) {
        return found.get(0).getRelatedInformation().stream()
                .map(related -> related.getLocation())
                .filter(location -> location.getUri().equals(editor.uri(name)))
                .map(Location::getRange)
                .findFirst()
                .orElseThrow(() -> new AssertionError(found.toString()));
    }
}

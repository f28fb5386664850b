package dev.bitlint.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.scan.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project, and an editor that is connected to a server of its own. */
abstract class EditorTest {
    static final String FILE = "Bits.java";
    static final String RULE = "int-shift-to-long";
    static final String BUG = """
            class Bits {
                long flag(int n) {
                    return 1 << n;
                }
            }
            """;

    Path folder;
    Editor editor;

    @BeforeEach
    void connect(@TempDir Path temporary) throws Exception {
        Files.createDirectory(temporary.resolve(".git"));
        folder = Files.createDirectory(temporary.resolve("my project")).toRealPath();
        editor = new Editor(folder, Settings.in(folder)).initialize(true);
    }

    @AfterEach
    void hangUp() throws Exception {
        editor.hangUp();
    }

    Editor reconnect(Settings.Builder settings) throws Exception {
        editor.hangUp();
        editor = new Editor(folder, settings);
        return editor;
    }

    /** Each is expected as its rule and the code that it marks. */
    void assertMarks(String name, List<Diagnostic> diagnostics, String... expected) {
        assertEquals(
                List.of(expected),
                diagnostics.stream()
                        .map(each -> each.getCode().getLeft() + ": " + editor.text(name, each.getRange()))
                        .toList(),
                diagnostics::toString);
    }
}

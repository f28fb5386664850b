package dev.bitlint.lsp;

import static dev.bitlint.lsp.Editor.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.scan.settings.Settings;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsTest extends EditorTest {
    private static final String SUPPRESS = "Suppress " + RULE + " here";
    private static final String EXPLAIN = "Explain " + RULE;
    private static final String MIXED = """
            class Bits {
                boolean isEmpty(long set) { return Long.bitCount(set) == 0; }
                long flag(int n) { return 1 << n; }
                boolean isUsed(int word) { return Integer.bitCount(word) != 0; }
            }
            """;

    @Test
    void aRepairIsNamedAsOneAndIsNeverPreferred() throws Exception {
        List<Diagnostic> found = editor.open(FILE, BUG);
        List<CodeAction> actions = editor.actions(FILE, "return");
        assertEquals(List.of("Repair: 1L << n", SUPPRESS, EXPLAIN), titles(actions));
        assertFalse(actions.get(0).getIsPreferred());
        assertEquals(found, actions.get(0).getDiagnostics());
        assertMarks(FILE, editor.apply(FILE, actions.get(0)));
        assertEquals(BUG.replace("1 <<", "1L <<"), editor.text(FILE));
    }

    @Test
    void anEquivalentFixIsPreferred() throws Exception {
        editor.open(FILE, MIXED);
        CodeAction fix = editor.actions(FILE, "Long").get(0);
        assertEquals("Equivalent fix: set == 0", fix.getTitle());
        assertTrue(fix.getIsPreferred());
    }

    @Test
    void fixingAllLeavesRepairsAlone() throws Exception {
        editor.open(FILE, MIXED);
        assertEquals(List.of(), editor.actions(FILE, "class"));
        assertEquals(List.of(), editor.actions(FILE, "Long", "refactor", "source.fix"));
        List<CodeAction> all = editor.actions(FILE, "Long", "source.fixAll");
        assertEquals(1, all.size());
        assertMarks(FILE, editor.apply(FILE, all.get(0)), RULE + ": 1 << n");
        assertEquals(MIXED.replaceAll("\\w+\\.bitCount\\((\\w+)\\)", "$1"), editor.text(FILE));
        assertEquals(List.of(), editor.actions(FILE, "class", "source.fixAll"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void editsKeepLineEndsAndTheByteOrderMark(boolean isModern) throws Exception {
        reconnect(Settings.in(folder)).initialize(isModern);
        String text = """
                \uFEFFclass Bits { /* 😀 */ long a(int m) { return 1 << m; }\r
                \tlong b(int n) { return 1 << n; }\r
                }\r
                """;
        editor.open(FILE, text);
        editor.apply(FILE, editor.actions(FILE, "1 << m").get(0));
        assertMarks(FILE, editor.apply(FILE, editor.actions(FILE, "1 << n").get(1)));
        assertEquals(
                text.replace("1 << m", "1L << m").replace("\tlong", "\t// bitlint:ignore " + RULE + "\r\n\tlong"),
                editor.text(FILE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFclass Bits { long f(int n) { return 1 << n; } }",
                "class Bits {\n long f(int n) {\n return Math.max(0L,\n 1 << n);\n } }",
                "class Bits {\n long f(int n) { /* a\n\n b */ return 1 << n; } }",
                "class Bits {\n long f(int n) { String s = \"\"\"\n a\n \"\"\"; return 1 << n; } }",
                "class Bits {\n long f(int n) { long a = 1 << n; return a ^ 1 << n; } }",
                "class Bits {\n // bitlint:ignore count-for-empty\n long f(int n) { if (Long.bitCount(n) == 0) n++; return 1 << n; } }"
            })
    void aSuppressionHidesItsFindingWhereverThatStands(String text) throws Exception {
        assertFalse(editor.open(FILE, text).isEmpty());
        List<CodeAction> suppressions = editor.actions(FILE, "1 << n").stream()
                .filter(action -> action.getTitle().equals(SUPPRESS))
                .toList();
        assertEquals(1, suppressions.size());
        assertMarks(FILE, editor.apply(FILE, suppressions.get(0)));
    }

    @Test
    void nothingEditsATextThatDoesNotParse() throws Exception {
        editor.open(FILE, MIXED);
        editor.replace(FILE, "class", "\n\nclass class");
        assertEquals(List.of(EXPLAIN), titles(editor.actions(FILE, "1 << n")));
        assertEquals(List.of(), editor.actions(FILE, "class", "source.fixAll"));
    }

    @Test
    void thePageIsALocalFile() throws Exception {
        String link = editor.open(FILE, BUG).get(0).getCodeDescription().getHref();
        Path page = Path.of(URI.create(link));
        Files.delete(page);
        explain();
        assertEquals(link, editor.next(ShowDocumentParams.class).getUri());
        assertEquals(Files.readString(Path.of("rules", RULE + ".md")), Files.readString(page));
    }

    @Test
    void anEditorThatCannotOpenThePageIsSentItsText() throws Exception {
        reconnect(Settings.in(folder)).initialize(false).open(FILE, BUG);
        explain();
        assertTrue(editor.next(MessageParams.class).getMessage().contains("What it reports"));
    }

    private void explain() throws Exception {
        Command command = editor.actions(FILE, "1 << n").get(2).getCommand();
        await(editor.server
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(command.getCommand(), command.getArguments())));
    }

    private static List<String> titles(List<CodeAction> actions) {
        return actions.stream().map(CodeAction::getTitle).toList();
    }
}

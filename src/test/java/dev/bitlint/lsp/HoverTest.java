package dev.bitlint.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bitlint.scan.settings.Settings;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoverTest extends EditorTest {
    @Test
    void drawsKnownBitsAndWhereTheOthersCameFrom() throws Exception {
        open("int high = (a & 0xF) << 12;\nreturn high | b & 0xFF | 0x100;");
        assertEquals("""
                int `high | b & 0xFF | 0x100`: 256 to 61951
                31    24 23    16 15     8 7      0  bit
                00000000 00000000 ????0001 ????????  known
                ........ ........ ####.... ........  bits 3..0 of `a`, line 3
                ........ ........ ........ ########  bits 7..0 of `b`
                """, drawing("| 0x100"));
        assertEquals(
                "high | b & 0xFF | 0x100",
                editor.text(FILE, editor.hover(FILE, "| 0x100").getRange()));
    }

    @Test
    void showsTheWideningThatJavaAdds() throws Exception {
        open("return n << 8 | b;");
        assertEquals("""
                byte `b`: -128 to 127
                31    24 23    16 15     8 7      0  bit
                                           ????????  known
                ???????? ???????? ???????? ????????  widened to int here
                ######## ######## ######## ........  copies of bit 7 of `b`
                """, drawing("b;"));
        assertTrue(drawing("| b").endsWith("######## ######## ######## ........  mixed from several bits\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            return MASK;                                @ MASK =   @ int `MASK`: -16 = 0xFFFFFFF0
            int low = n & 7; return low;                @ low =    @ int `low`: 0 to 7
            n = n >>> 31; return n;                     @ n = n    @ int `n`: 0 or 1
            b = 1; b |= 0x80; return b;                 @ |=       @ byte `b` after `b |= 0x80`: -127 = 0x81
            n = 4; n++; return n;                       @ ++       @ int `n` after `n++`: 5 = 0x5
            return (n & 3) * 2;                         @ (n &     @ int `n & 3`: 0 to 3
            return n > 3 && n < 99 ? n : 0;             @ n :      @ int `n`: 4 to 98
            return 1 << (n & 7);                        @ <<       @ 1 to 128, one bit set
            return (1 << (n & 7)) - 1;                  @ - 1      @ 0 to 127, a mask of low bits
            long[] all = {n}; return (int) all[0];      @ all[0    @ long `all[0]`
            return Integer.reverseBytes(n);             @ reverse  @ bits 7..0, 15..8, 23..16, 31..24 of `n`
            return Integer.reverse(n >> 4);             @ reverse  @ ###.....  bits 4..30 of `n`
            return n >> 28;                             @ >>       @ ....####  bits 31..28 of `n`
            Runnable r = () -> f(a, a, 5); return 0;    @ 5)       @ int `5`: 5 = 0x5
            n = 1; return n > 2 ? n + 1 : 0;            @ + 1      @ no run gets here
            Missing m = null; return m.get() & 3;       @ & 3      @ its type is a guess
            """)
    void picksTheIntegerThatIsPointedAt(String code, String at, String expected) throws Exception {
        open(code);
        String drawing = drawing(at);
        assertTrue(drawing.contains(expected), drawing);
    }

    @Test
    void seesTheUnsavedTextOfAnotherFile() throws Exception {
        editor.write("Sizes.java", "class Sizes { static final int LOW = 1; }");
        editor.open("Sizes.java", "class Sizes { static final int LOW = 63; }");
        open("return n & Sizes.LOW;");
        assertTrue(drawing("& Sizes").startsWith("int `n & Sizes.LOW`: 0 to 63"));
    }

    @Test
    void saysNothingOfOtherCodeOrOfATextThatDoesNotParse() throws Exception {
        open("String s = \"text\"; return s.isEmpty() || n > 1.5 ? 1 : 0;");
        for (String at : new String[] {"class", "byte a", "s =", "text", "return", "||", "1.5"}) {
            assertNull(editor.hover(FILE, at), at);
        }
        editor.replace(FILE, "0;", "0");
        assertNull(editor.hover(FILE, "n >"));
    }

    @Test
    void keepsTheUsersTextAsText() throws Exception {
        open("return \"\"\"\n````\n[a](b) <img src=c> \u202E😀\"\"\".length();");
        String drawing = drawing("length");
        assertTrue(drawing.contains("```` [a](b) <img src=c> \\u202E😀"), drawing);
    }

    @Test
    void isPlainForAnEditorThatReadsNoMarkdown() throws Exception {
        reconnect(Settings.in(folder)).initialize(false);
        open("return n & 1;");
        MarkupContent content = editor.hover(FILE, "& 1").getContents().getRight();
        assertEquals(MarkupKind.PLAINTEXT, content.getKind());
        assertFalse(content.getValue().contains("```"));
    }

    private void open(String code) throws InterruptedException {
        editor.open(
                FILE,
                "\uFEFFclass Bits { static final int MASK = ~15; // 😀\r\nint f(byte a, byte b, int n) {\r\n" + code
                        + "\n} }");
    }

    /** As a reader of Markdown sees it: one block of code and nothing else. */
    private String drawing(String at) throws Exception {
        String markdown = editor.hover(FILE, at).getContents().getRight().getValue();
        Node block = Parser.builder().build().parse(markdown).getFirstChild();
        assertNull(block.getNext());
        return assertInstanceOf(FencedCodeBlock.class, block).getLiteral();
    }
}

package dev.bitlint.source.sieve;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/**
 * Reads white space, comments, punctuation and names that it has met before, which is nearly all of a file, several
 * times faster than the stock scanner. It leaves everything else to that, and so anything near a unicode escape.
 */
public final class QuickScanner extends Scanner {
    private static final int ASCII = 128;
    private static final String PUNCTUATION = ";,(){}[]";
    private static final List<TerminalToken> PUNCTUATION_TOKENS = List.of(
            TokenNameSEMICOLON,
            TokenNameCOMMA,
            TokenNameLPAREN,
            TokenNameRPAREN,
            TokenNameLBRACE,
            TokenNameRBRACE,
            TokenNameLBRACKET,
            TokenNameRBRACKET);

    /** What these are depends on their place, or they change how the next name is read. */
    private static final Set<String> CONTEXTUAL =
            Set.of("import", "non", "permits", "record", "sealed", "when", "yield", "module", "_");

    /** A name that has been met. */
    static final class Spelling {
        private final char[] chars;
        private @Nullable TerminalToken token;

        /** For the scanner's user to fill in. */
        @Nullable
        Word word;

        private Spelling(char[] chars) {
            this.chars = chars;
        }
    }

    private final boolean[] isNamePart = new boolean[ASCII];
    private final @Nullable TerminalToken[] punctuation = new TerminalToken[ASCII];
    /** A cache: a spelling that collides with another is simply made again. */
    private final @Nullable Spelling[] spellings = new Spelling[1 << 15];

    private @Nullable Spelling current;
    private int[] bodies = {};

    public QuickScanner(CompilerOptions options) {
        super(false, false, false, options.sourceLevel, options.complianceLevel, null, null, false, false);
        for (char c = ' '; c < Byte.MAX_VALUE; c++) {
            isNamePart[c] = Character.isJavaIdentifierPart(c);
        }
        for (int i = 0; i < PUNCTUATION.length(); i++) {
            punctuation[PUNCTUATION.charAt(i)] = PUNCTUATION_TOKENS.get(i);
        }
    }

    /** The current token's, if it is a name or keyword in plain ASCII. */
    @Nullable
    Spelling spelling() {
        return current;
    }

    /** Lets a parse of declarations jump over bodies. The offsets are just past each opening and closing brace. */
    public void knowBodies(int[] braces) {
        bodies = braces;
    }

    @Override
    public char[] getCurrentIdentifierSource() {
        return current == null ? super.getCurrentIdentifierSource() : current.chars;
    }

    @Override
    protected TerminalToken getNextToken0() throws InvalidInputException {
        current = null;
        commentPtr = -1;
        if (diet) {
            int opening = Arrays.binarySearch(bodies, currentPosition);
            if (opening < 0 || opening % 2 != 0) {
                return super.getNextToken0();
            }
            diet = false;
            return token(TokenNameRBRACE, bodies[opening + 1] - 1, bodies[opening + 1]);
        }
        int limit = Math.min(eofPosition, source.length);
        int start = skipBlank(currentPosition, limit);
        currentPosition = start;
        char first = start < limit - 1 ? source[start] : ASCII;
        if (first >= ASCII || insideModuleInfo) {
            return super.getNextToken0();
        }
        if (isNamePart[first] && (first > '9' || first < '0')) {
            return name(start, limit);
        }
        TerminalToken mark = punctuation[first];
        char second = source[start + 1];
        if (first == '.' && second < ASCII && second > '9' && isNamePart[second]) {
            mark = TokenNameDOT;
        } else if (first == '=' && second == ' ') {
            mark = TokenNameEQUAL;
        }
        return mark == null ? super.getNextToken0() : token(mark, start, start + 1);
    }

    private TerminalToken token(TerminalToken token, int start, int end) {
        withoutUnicodePtr = 0;
        startPosition = start;
        currentPosition = end;
        currentCharacter = source[end - 1];
        return token;
    }

    private TerminalToken name(int start, int limit) throws InvalidInputException {
        char[] text = source;
        boolean[] isPart = isNamePart;
        int end = start;
        int hash = 0;
        char c = text[end];
        do {
            hash = hash * 31 + c;
            c = ++end < limit ? text[end] : ASCII;
        } while (c < ASCII && isPart[c]);
        // The name may go on in ways that only the stock scanner knows.
        if (c >= Byte.MAX_VALUE || c == '\\' || (c < ' ' && c != '\n' && c != '\r')) {
            return super.getNextToken0();
        }
        Spelling spelling = spellingOf(hash, start, end);
        if (spelling.token != null) {
            current = spelling;
            return token(spelling.token, start, end);
        }
        TerminalToken token = super.getNextToken0();
        if (!CONTEXTUAL.contains(new String(spelling.chars))) {
            spelling.token = token;
            current = spelling;
        }
        return token;
    }

    private Spelling spellingOf(int hash, int start, int end) {
        int slot = (hash ^ hash >>> 15) & (spellings.length - 1);
        Spelling spelling = spellings[slot];
        if (spelling == null || !spells(spelling.chars, source, start, end)) {
            spelling = new Spelling(Arrays.copyOfRange(source, start, end));
            spellings[slot] = spelling;
        }
        return spelling;
    }

    private static boolean spells(char[] word, char[] text, int start, int end) {
        if (word.length != end - start) {
            return false;
        }
        for (int i = 0; i < word.length; i++) {
            if (word[i] != text[start + i]) {
                return false;
            }
        }
        return true;
    }

    /** Stops at a token, or at a comment that is not plainly closed. */
    private int skipBlank(int from, int limit) {
        char[] text = source;
        int at = from;
        while (at < limit) {
            char c = text[at];
            if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
                at++;
                continue;
            }
            int end = c == '/' && at + 1 < limit ? endOfComment(text, at, limit) : at;
            if (end == at) {
                break;
            }
            at = end;
        }
        return at;
    }

    private static int endOfComment(char[] text, int start, int limit) {
        boolean isBlock = text[start + 1] == '*';
        if (!isBlock && text[start + 1] != '/') {
            return start;
        }
        for (int at = start + 2; at < limit - 1; at++) {
            char c = text[at];
            if (isBlock ? c == '*' && text[at + 1] == '/' : c == '\n' || c == '\r') {
                return isBlock ? at + 2 : at;
            }
            if (c == '\\' && text[at + 1] == 'u') {
                break;
            }
        }
        return start;
    }
}

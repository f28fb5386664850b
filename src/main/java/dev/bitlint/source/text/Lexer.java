package dev.bitlint.source.text;

import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** A cursor over the tokens and comments of a text, which need not be valid Java. */
public final class Lexer {
    private final Scanner scanner = new Scanner(true, false, false, ClassFileConstants.JDK17, null, null, false);
    private TerminalToken token = TerminalToken.TokenNameNotAToken;

    public Lexer(String text) {
        scanner.setSource(text.toCharArray());
    }

    /** Moves to the next token or comment, and says whether there is one. */
    public boolean advance() {
        int before = scanner.currentPosition;
        try {
            // The scanner would otherwise keep the place of every comment.
            scanner.commentPtr = -1;
            token = scanner.getNextToken();
        } catch (InvalidInputException e) {
            token = scanner.currentPosition > before ? TerminalToken.TokenNameERROR : TerminalToken.TokenNameEOF;
        }
        return token != TerminalToken.TokenNameEOF;
    }

    public boolean isComment() {
        return switch (token) {
            case TokenNameCOMMENT_LINE, TokenNameCOMMENT_BLOCK, TokenNameCOMMENT_JAVADOC, TokenNameCOMMENT_MARKDOWN ->
                true;
            default -> false;
        };
    }

    public boolean isString() {
        return token == TerminalToken.TokenNameStringLiteral;
    }

    public boolean isName() {
        return token == TerminalToken.TokenNameIdentifier;
    }

    /** The one-character bracket or separator that this token is, or else a space. */
    public char separator() {
        return switch (token) {
            case TokenNameLPAREN -> '(';
            case TokenNameRPAREN -> ')';
            case TokenNameLBRACE -> '{';
            case TokenNameRBRACE -> '}';
            case TokenNameSEMICOLON -> ';';
            case TokenNameCOMMA -> ',';
            case TokenNameDOT -> '.';
            case TokenNameEQUAL -> '=';
            case TokenNameAT, TokenNameAT308 -> '@';
            default -> ' ';
        };
    }

    public int start() {
        return scanner.startPosition;
    }

    /** One past the last char. A line comment includes its line end. */
    public int end() {
        return Math.min(scanner.currentPosition, scanner.eofPosition);
    }

    public String text() {
        return new String(scanner.source, start(), end() - start());
    }
}

package dev.bitlint.source.sieve;

import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** The largest input that is analysed. Past these, a file is refused before it costs much time or memory. */
final class SizeLimits {

    private static final int MEMBER_TOKENS = 1_000_000;
    private static final int EXPRESSION_TOKENS = 200_000;
    private static final int OPEN_BRACKETS = 4_000;

    /** States on the parser's stack. A branch of an else-if chain takes six, and a prefix operator two. */
    private static final int OPEN_CONSTRUCTS = 60_000;

    private int sinceSeparator;
    private int openBrackets;

    /** The limit that the file passes with this token, if any. */
    @Nullable
    String passedAt(TerminalToken token, int memberTokens, int openConstructs) {
        switch (token) {
            case TokenNameSEMICOLON, TokenNameCOMMA -> sinceSeparator = 0;
            case TokenNameLPAREN, TokenNameLBRACKET, TokenNameLBRACE -> openBrackets++;
            case TokenNameRPAREN, TokenNameRBRACKET -> openBrackets--;
            case TokenNameRBRACE -> {
                openBrackets--;
                sinceSeparator = 0;
            }
            default -> {}
        }
        if (openBrackets > OPEN_BRACKETS || openConstructs > OPEN_CONSTRUCTS) {
            return "the code is nested more deeply than the limit of " + OPEN_BRACKETS + " brackets or about "
                    + OPEN_CONSTRUCTS / 6 + " branches";
        }
        if (++sinceSeparator > EXPRESSION_TOKENS) {
            return "an expression is longer than the limit of " + EXPRESSION_TOKENS + " tokens";
        }
        return memberTokens > MEMBER_TOKENS
                ? "a member is longer than the limit of " + MEMBER_TOKENS + " tokens"
                : null;
    }
}

package dev.bitlint.source.sieve;

import org.eclipse.jdt.core.compiler.InvalidInputException;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Kinds of token. */
public final class Tokens {

    private Tokens() {}

    /** For text that the sieve has accepted. */
    public static TerminalToken next(Scanner scanner) {
        try {
            scanner.commentPtr = -1;
            return scanner.getNextToken();
        } catch (InvalidInputException e) {
            throw new IllegalStateException(e);
        }
    }

    /** One past the comma or semicolon that follows, or {@code from} if none does. */
    public static int endOfSeparator(Scanner scanner, int from) {
        scanner.resetTo(from, scanner.source.length - 1);
        TerminalToken token = next(scanner);
        while (token == TerminalToken.TokenNameLBRACKET || token == TerminalToken.TokenNameRBRACKET) {
            token = next(scanner);
        }
        return token == TerminalToken.TokenNameCOMMA || token == TerminalToken.TokenNameSEMICOLON
                ? scanner.currentPosition
                : from;
    }

    /** One that the scanner slips in to tell the parser what follows. */
    static boolean isSynthetic(TerminalToken token) {
        return switch (token) {
            case TokenNameBeginLambda,
                    TokenNameBeginIntersectionCast,
                    TokenNameBeginTypeArguments,
                    TokenNameBeginCasePattern -> true;
            default -> false;
        };
    }

    /** An operator whose spelling also occurs in types. */
    static boolean isAmbiguous(TerminalToken token) {
        return switch (token) {
            case TokenNameRIGHT_SHIFT,
                    TokenNameUNSIGNED_RIGHT_SHIFT,
                    TokenNameAND,
                    TokenNameOR,
                    TokenNameLESS,
                    TokenNameGREATER -> true;
            default -> false;
        };
    }

    public static boolean isCompoundAssignment(TerminalToken token) {
        return switch (token) {
            case TokenNamePLUS_EQUAL,
                    TokenNameMINUS_EQUAL,
                    TokenNameMULTIPLY_EQUAL,
                    TokenNameDIVIDE_EQUAL,
                    TokenNameREMAINDER_EQUAL,
                    TokenNameAND_EQUAL,
                    TokenNameOR_EQUAL,
                    TokenNameXOR_EQUAL,
                    TokenNameLEFT_SHIFT_EQUAL,
                    TokenNameRIGHT_SHIFT_EQUAL,
                    TokenNameUNSIGNED_RIGHT_SHIFT_EQUAL -> true;
            default -> false;
        };
    }
}

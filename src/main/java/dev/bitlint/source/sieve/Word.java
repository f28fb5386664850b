package dev.bitlint.source.sieve;

import java.util.regex.Pattern;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** One spelling of a token, with what the vocabulary makes of it. Each sieve has one object a spelling. */
public final class Word {
    private static final Pattern ONE = Pattern.compile("(0[xXbB])?[0_]*1[lL]?");

    final TerminalToken token;
    final String text;

    /** The {@link PhraseMatcher}'s number for the patterns that it matches. */
    final int kind;

    final boolean isTypeName;
    /** A number, or a name that is spelt like a constant. */
    final boolean isFixed;

    final boolean isOne;

    Word(TerminalToken token, String text, int kind) {
        this.token = token;
        this.text = text;
        this.kind = kind;
        isTypeName = token == TerminalToken.TokenNameIdentifier && isCapitalised(text);
        isFixed = Tokens.isIntegralLiteral(token) || (isTypeName && isConstantName(text));
        isOne = Tokens.isIntegralLiteral(token)
                && text.length() < 20
                && ONE.matcher(text).matches();
    }

    public static boolean isCapitalised(String name) {
        return Character.isUpperCase(name.charAt(0));
    }

    public static boolean isConstantName(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLowerCase(name.charAt(i))) {
                return false;
            }
        }
        return name.length() > 1;
    }
}

package dev.bitlint.source;

import java.util.List;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** One spelling of a token, with what the vocabulary makes of it. Each sieve has one object a spelling. */
final class Word {
    final TerminalToken token;
    final String text;

    final List<String> patterns;
    /** The phrases that end in this word. */
    final Vocabulary.Phrase[] ending;

    final boolean isTypeName;
    final boolean worksOnBits;

    Word(TerminalToken token, String text, List<String> patterns, List<Vocabulary.Phrase> ending) {
        this.token = token;
        this.text = text;

        this.patterns = List.copyOf(patterns);
        this.ending = ending.toArray(new Vocabulary.Phrase[0]);
        isTypeName = token == TerminalToken.TokenNameIdentifier && isCapitalised(text);
        worksOnBits = Tokens.worksOnBits(token, text);
    }

    static boolean isCapitalised(String name) {
        return Character.isUpperCase(name.charAt(0));
    }

    static boolean isConstantName(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLowerCase(name.charAt(i))) {
                return false;
            }
        }
        return name.length() > 1;
    }
}

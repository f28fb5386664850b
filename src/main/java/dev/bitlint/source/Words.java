package dev.bitlint.source;

import java.util.EnumMap;
import java.util.Map;
import org.eclipse.jdt.internal.compiler.parser.Scanner;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/** Finds the word for a scanner's current token without allocating, which is most of what a sieve does. */
final class Words {
    private final Vocabulary vocabulary;
    private final Map<TerminalToken, Word> fixed = new EnumMap<>(TerminalToken.class);
    /** A cache: a word that collides with another is simply made again. */
    private final @Nullable Word[] spelt = new Word[1 << 16];

    Words(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    Word of(TerminalToken token, Scanner scanner) {
        if (token == TerminalToken.TokenNameIdentifier || Tokens.isIntegralLiteral(token)) {
            return scanner.withoutUnicodePtr == 0
                    ? spelt(token, scanner.source, scanner.startPosition, scanner.currentPosition)
                    : vocabulary.word(token, scanner.getCurrentTokenString());
        }
        Word word = fixed.get(token);
        if (word == null) {
            word = vocabulary.word(token, Tokens.hasOneSpelling(token) ? scanner.getCurrentTokenString() : "");
            fixed.put(token, word);
        }
        return word;
    }

    private Word spelt(TerminalToken token, char[] source, int start, int end) {
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = hash * 31 + source[i];
        }
        int slot = (hash ^ hash >>> 16) & (spelt.length - 1);
        Word word = spelt[slot];
        if (word == null || !spells(word.chars, source, start, end)) {
            word = vocabulary.word(token, new String(source, start, end - start));
            spelt[slot] = word;
        }
        return word;
    }

    private static boolean spells(char[] word, char[] source, int start, int end) {
        if (word.length != end - start) {
            return false;
        }
        for (int i = 0; i < word.length; i++) {
            if (word[i] != source[start + i]) {
                return false;
            }
        }
        return true;
    }
}

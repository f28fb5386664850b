package dev.bitlint.source.sieve;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;
import org.jspecify.annotations.Nullable;

/**
 * Collects the sets that are met in each loop with no loop in its body. A loop without braces, and a {@code do} loop,
 * are taken to reach as far as the next loop or the end of their block.
 */
final class InnerLoops {
    private final PhraseMatcher phrases;
    private final List<BitSet> found = new ArrayList<>();
    private @Nullable BitSet open;
    private int braces;
    private int brackets;
    private boolean isInHeader;
    private boolean isBraced;
    private boolean awaitsWhile;

    InnerLoops(PhraseMatcher phrases) {
        this.phrases = phrases;
    }

    /** Takes each token, with the number of braces and of brackets that are open after it. */
    void accept(TerminalToken token, int openBraces, int openBrackets) {
        if (open != null && isInHeader) {
            isInHeader = token == TokenNameRPAREN || openBrackets > brackets;
            isBraced = token == TokenNameLBRACE;
        }
        if (open != null && isInHeader) {
            return;
        }
        if (token == TokenNamewhile && open != null && awaitsWhile && openBraces == braces) {
            awaitsWhile = false;
        } else if (token == TokenNamefor || token == TokenNamewhile || token == TokenNamedo) {
            if (open != null && !isBraced) {
                found.add(phrases.share(open));
            }
            open = new BitSet();
            braces = openBraces;
            brackets = openBrackets;
            awaitsWhile = token == TokenNamedo;
            isInHeader = !awaitsWhile;
            isBraced = false;
        } else if (token == TokenNameRBRACE && open != null && openBraces < (isBraced ? braces + 1 : braces)) {
            found.add(phrases.share(open));
            open = null;
        }
    }

    void meet(BitSet sets) {
        if (open != null) {
            open.or(sets);
        }
    }

    /** Those found since the last call. */
    List<BitSet> take() {
        List<BitSet> loops = found.isEmpty() ? List.of() : List.copyOf(found);
        found.clear();
        return loops;
    }
}

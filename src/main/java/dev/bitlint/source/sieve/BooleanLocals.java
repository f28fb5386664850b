package dev.bitlint.source.sieve;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Follows the boolean locals of a body, on which {@code |=} is no operation on bits. */
final class BooleanLocals {
    private record Declared(String name, int braces) {}

    private final List<Declared> inScope = new ArrayList<>();
    private TerminalToken previous = TokenNameNotAToken;
    private String target = "";

    /** Takes each token with the number of braces and of brackets that are open before it, and says if it is such a {@code |=}. */
    boolean accept(Word word, int braces, int brackets) {
        TerminalToken before = previous;
        previous = word.token;
        if (before == TokenNameboolean && word.token == TokenNameIdentifier && brackets == 0) {
            inScope.add(new Declared(word.text, braces));
        } else if (inScope.isEmpty()) {
            return false;
        } else if (word.token == TokenNameRBRACE) {
            while (!inScope.isEmpty() && inScope.get(inScope.size() - 1).braces() >= braces) {
                inScope.remove(inScope.size() - 1);
            }
        } else if (word.token == TokenNameIdentifier && Tokens.isIntegralType(before)) {
            // A variable of an inner class hides the local.
            inScope.removeIf(local -> local.name().equals(word.text));
        }
        boolean isLogical = word.token == TokenNameOR_EQUAL
                && inScope.stream().anyMatch(local -> local.name().equals(target));
        target = word.token == TokenNameIdentifier && before != TokenNameDOT ? word.text : "";
        return isLogical;
    }
}

package dev.bitlint.analysis;

import dev.bitlint.ir.Expr;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** For the word lists that have yet to become a {@link dev.bitlint.knowledge.Role}. */
public final class Names {
    private Names() {}

    public static String of(Expr expression) {
        return dev.bitlint.knowledge.Names.of(expression);
    }

    public static String givenTo(Expr value) {
        return dev.bitlint.knowledge.Names.givenTo(value);
    }

    public static List<String> words(String name) {
        return dev.bitlint.knowledge.Names.words(name);
    }

    public static boolean hasAny(String name, Set<String> words) {
        return !Collections.disjoint(words, words(name));
    }
}

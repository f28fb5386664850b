package dev.bitlint.knowledge;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the names that values go by. {@link Role} says what they mean. */
public final class Names {
    private static final Pattern WORD = Pattern.compile("[A-Z]+(?![a-z])|[A-Za-z][a-z]*");

    private Names() {}

    /** The name of the variable, the array or the method that an expression reads, or else empty. */
    public static String of(Expr expression) {
        Expr bare = expression.uncast();
        if (bare instanceof Expr.ArrayAccess element) {
            return of(element.array());
        } else if (bare instanceof Expr.Assign assign) {
            return of(assign.target());
        }
        return bare instanceof Expr.Call call
                ? call.name()
                : Variable.namedBy(bare).map(Variable::name).orElse("");
    }

    /** The name of the variable that a value is stored in, or of the method that returns it, or else empty. */
    public static String givenTo(Expr value) {
        Node parent = value.parent();
        if (parent instanceof Stmt.Declare declare) {
            return declare.local().name();
        } else if (parent instanceof Expr.Assign assign) {
            return of(assign.target());
        }
        return parent instanceof Stmt.Return && !value.isInClosure()
                ? value.routine().name()
                : "";
    }

    /** The lower-case words of {@code camelCase} or {@code SNAKE_CASE}, without digits. */
    public static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(name); word.find(); ) {
            words.add(word.group().toLowerCase(Locale.ROOT));
        }
        return words;
    }
}

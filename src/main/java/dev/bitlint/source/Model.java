package dev.bitlint.source;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import spoon.reflect.code.CtLambda;
import spoon.reflect.declaration.CtElement;

/**
 * Spoon's model of one member, with the compiler's facts about each element in place of Spoon's references and
 * positions. Three shapes are our own:
 *
 * <ul>
 *   <li>A member, of a local class too, is a lambda. A field's body is one assignment to it.
 *   <li>An invocation with no symbol is any operation that has no bearing on bits, with its operands as arguments.
 *   <li>An invocation of {@code <init>} is a constructor call of any kind.
 * </ul>
 */
public record Model(CtLambda<?> code, IdentityHashMap<CtElement, Facts> facts) {
    /**
     * What the compiler knows about an element.
     *
     * @param type of an expression before its casts, of a variable, or of what a lambda returns
     * @param casts those written before an expression, outermost first
     * @param statementEnd its outer end, or one past the semicolon for an expression that stands as a statement
     */
    public record Facts(Span span, String type, @Nullable Symbol symbol, List<Cast> casts, int statementEnd) {}

    public record Cast(Span span, String type) {}

    /** The value of a literal such as {@code long[].class}. */
    public record ClassLiteral(String type) {}

    public Facts of(CtElement element) {
        return Objects.requireNonNull(facts.get(element));
    }
}

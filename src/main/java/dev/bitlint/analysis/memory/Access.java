package dev.bitlint.analysis.memory;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.knowledge.Accessor;
import org.jspecify.annotations.Nullable;

/**
 * One read or write of bytes.
 *
 * @param term the element that is read, the assignment to one, or the call. It may lie in a helper
 * @param storage null for raw memory and for {@code this}
 * @param offset null where the storage keeps its own position
 * @param stored null for a read
 */
public record Access(
        Term term,
        Medium medium,
        @Nullable Term storage,
        @Nullable Term offset,
        @Nullable Term stored,
        Word word,
        Accessor.Alignment needs) {
    public enum Medium {
        ARRAY,
        /** Addresses, which nothing checks. */
        RAW,
        /** An array or a buffer that a variable handle views as words. */
        VIEW,
        SEGMENT,
        /** A buffer, a stream or any other object with accessors. */
        OBJECT
    }

    public boolean writes() {
        return stored != null;
    }

    /** Whether it reads a value, through any copies and casts. */
    public boolean gives(Term value) {
        return !writes() && term.uncast().equals(value.uncast());
    }

    public int width() {
        return word.width();
    }

    /** The bytes that one unit of the offset stands for. */
    public int scale() {
        return term.expression() instanceof Expr.Call
                        && medium == Medium.SEGMENT
                        && term.contract().accessor().filter(Accessor::scaled).isPresent()
                ? width()
                : 1;
    }
}

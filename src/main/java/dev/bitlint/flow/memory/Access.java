package dev.bitlint.flow.memory;

import dev.bitlint.ir.Expr;
import org.jspecify.annotations.Nullable;

/**
 * One read or write of bytes.
 *
 * @param node the element that is read, the assignment to one, or the call
 * @param storage null for raw memory and for {@code this}
 * @param offset null where the storage keeps its own position
 * @param scale the bytes that one unit of the offset stands for
 * @param stored null for a read
 */
public record Access(
        Expr node,
        Api api,
        @Nullable Expr storage,
        @Nullable Expr offset,
        int scale,
        int width,
        @Nullable Expr stored,
        boolean isAtomic) {
    public enum Api {
        ARRAY,
        BUFFER,
        UNSAFE,
        /** A {@code VarHandle} that views a byte array or a buffer as words. */
        VIEW,
        SEGMENT,
        /** A method such as {@code readInt(bytes, at)}. */
        HELPER,
        /** A method such as {@code getInt(at)} of any other type, which may take an element number. */
        ACCESSOR
    }

    public boolean writes() {
        return stored != null;
    }
}

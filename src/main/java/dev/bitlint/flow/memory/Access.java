package dev.bitlint.flow.memory;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Stmt;
import java.util.Locale;
import java.util.Optional;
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

    /** Whether the file itself says that this is an access of bytes, by a declaration, a cast or a method's name. */
    public boolean isSpeltInItsFile() {
        if ((api != Api.ARRAY && api != Api.BUFFER) || (stored instanceof Expr.Cast cast && cast.explicit())) {
            return true;
        }
        Expr named = storage;
        while (named instanceof Expr.ArrayAccess row) {
            named = row.array();
        }
        if (named instanceof Expr.LocalAccess access) {
            return !(access.local().declaration() instanceof Stmt.Declare declare)
                    || declare.text().toLowerCase(Locale.ROOT).contains("byte");
        }
        return named instanceof Expr.FieldAccess access
                && access.field().unit().equals(Optional.of(node.routine().unit()));
    }

    public boolean writes() {
        return stored != null;
    }
}

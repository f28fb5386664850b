package dev.bitlint.analysis.memory;

import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.ir.Expr;
import java.util.Collections;

/**
 * An access that a loop repeats, at {@code start + stride * round} bytes into the object {@code storage}.
 *
 * @param site what makes the access in the loop itself
 */
public record Walk(Access access, Expr site, Linear storage, Linear start, long stride) {
    public int width() {
        return access.width();
    }

    public boolean writes() {
        return access.writes();
    }

    public boolean isRelative() {
        return access.offset() == null;
    }

    /** Raw memory is all one storage, in which only offsets with an atom in common are near each other. */
    public boolean sharesStorageWith(Walk other) {
        return storage.equals(other.storage)
                && (!storage.isConstant()
                        || access.medium() != Access.Medium.RAW
                        || !Collections.disjoint(start.atoms(), other.start.atoms()));
    }

    /** Whether it takes another's storage upwards, a byte in each round. */
    public boolean takesBytesOf(Walk other) {
        return width() == 1 && stride == 1 && sharesStorageWith(other);
    }
}

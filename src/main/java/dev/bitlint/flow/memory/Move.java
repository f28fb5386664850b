package dev.bitlint.flow.memory;

import java.util.Collections;

/** An access that a loop repeats, at {@code start + stride * round} bytes into the object {@code storage}. */
public record Move(Access access, Linear storage, Linear start, long stride) {
    int width() {
        return access.width();
    }

    boolean isRelative() {
        return access.offset() == null;
    }

    /** Raw memory is all one storage, in which only offsets with a term in common are near each other. */
    boolean sharesStorageWith(Move other) {
        return storage.equals(other.storage)
                && (!storage.isConstant()
                        || access.api() != Access.Api.UNSAFE
                        || !Collections.disjoint(start.quantities(), other.start.quantities()));
    }
}

package dev.bitlint.knowledge;

import dev.bitlint.ir.Expr;
import java.util.Optional;

/**
 * How a method reads or writes memory. A parameter that it lacks has the position -1.
 *
 * @param width in bytes; 0 where a layout argument or the variable handle gives it
 * @param scaled whether the offset counts elements of that width, and not bytes
 * @param raw whether the offset is an address, unless there is a storage parameter
 */
public record Accessor(
        int width,
        Alignment alignment,
        boolean scaled,
        boolean raw,
        int storagePosition,
        int offsetPosition,
        int valuePosition) {

    /** What an access at an offset that is no multiple of the width comes to. */
    public enum Alignment {
        /** It works. */
        ANY,
        /** It is slow on some processors, and crashes others. */
        PLATFORM,
        /** It throws, or is not atomic. */
        ATOMIC,
        /** It throws unless the layout argument allows it. */
        LAYOUT
    }

    public boolean writes() {
        return valuePosition >= 0;
    }

    /** The array, buffer or object that holds the memory. Empty for a raw address and for {@code this}. */
    public Optional<Expr> storage(Expr.Call call) {
        return storagePosition < 0 && !raw ? Optional.ofNullable(call.target()) : argument(call, storagePosition);
    }

    /** Empty where the storage keeps its own position, which the call then moves on. */
    public Optional<Expr> offset(Expr.Call call) {
        return argument(call, offsetPosition);
    }

    /** Empty for a read. */
    public Optional<Expr> stored(Expr.Call call) {
        return argument(call, valuePosition);
    }

    private static Optional<Expr> argument(Expr.Call call, int position) {
        return position < 0 ? Optional.empty() : Optional.of(call.argument(position));
    }
}

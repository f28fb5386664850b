package dev.bitlint.source.sieve;

import org.jspecify.annotations.Nullable;

/**
 * A name in a member. A constructor that is called with arguments but by no name, as in {@code super(x)}, goes by the
 * names in its caller's heading, or else by {@code <init>}. Members that use a name in the same way mostly share one object.
 */
public final class Mention {
    public static final int NOT_CALLED = -2;
    public static final int UNCOUNTED = -1;

    private final String name;
    private final int arguments;

    /** For a reader to keep something immutable in. A scan has millions of mentions, so a table beside them is slow. */
    public @Nullable Object note;

    Mention(String name, int arguments) {
        this.name = name;
        this.arguments = arguments;
    }

    public String name() {
        return name;
    }

    /** How many it is called with, or one of the two constants. */
    public int arguments() {
        return arguments;
    }

    public boolean mayBeCalledWith(int fewest, int most) {
        return arguments == UNCOUNTED || (arguments >= fewest && arguments <= most);
    }
}

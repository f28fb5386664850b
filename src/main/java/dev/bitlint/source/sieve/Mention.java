package dev.bitlint.source.sieve;

/**
 * A name in a member. A constructor that is called with arguments but by no name, as in {@code super(x)}, is {@code <init>}.
 *
 * @param arguments how many it is called with, or one of the two constants
 */
public record Mention(String name, int arguments) {
    public static final int NOT_CALLED = -2;
    public static final int UNCOUNTED = -1;

    // Written out because the generated ones are slow under the JVM's first compiler.
    @Override
    public boolean equals(Object other) {
        return other instanceof Mention mention && arguments == mention.arguments && name.equals(mention.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode() + arguments;
    }

    public boolean mayBeCalledWith(int fewest, int most) {
        return arguments == UNCOUNTED || (arguments >= fewest && arguments <= most);
    }
}

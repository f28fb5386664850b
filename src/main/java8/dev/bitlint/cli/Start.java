package dev.bitlint.cli;

/** The jar's entry point. It is compiled for Java 8, since a JVM that cannot load it exits with 1, which means findings. */
public final class Start {
    private Start() {}

    public static void main(String[] arguments) {
        try {
            Main.main(arguments);
        } catch (UnsupportedClassVersionError e) {
            System.err.println(
                    "bitlint: needs Java 17 or later, and this is Java " + System.getProperty("java.version"));
            System.exit(Exit.STOPPED);
        }
    }
}

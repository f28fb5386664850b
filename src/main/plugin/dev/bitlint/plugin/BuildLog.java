package dev.bitlint.plugin;

/** The build tool's log. */
@FunctionalInterface
public interface BuildLog {
    /** How loud a line is. */
    enum Level {
        DEBUG,
        INFO,
        WARN,
        ERROR
    }

    void write(Level level, String line);

    default void info(String line) {
        write(Level.INFO, line);
    }

    default void error(String line) {
        write(Level.ERROR, line);
    }
}

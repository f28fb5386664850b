package dev.bitlint.scan.settings;

/** Hears how far a scan has come. Calls come one at a time, from any thread. */
@FunctionalInterface
public interface Progress {
    /** Called as each file is done. */
    void advanced(int done, int total);

    /** Called with the exception behind a file's problem, for those who want its stack trace. */
    default void crashed(String path, Throwable cause) {}
}

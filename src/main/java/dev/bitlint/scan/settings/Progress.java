package dev.bitlint.scan.settings;

import java.util.concurrent.CancellationException;

/** Hears how far a scan has come. Calls come one at a time, from any thread. */
@FunctionalInterface
public interface Progress {
    /** Called as each file is done. */
    void advanced(int done, int total);

    /** Asked between members, from any thread. A yes ends the scan with a {@link CancellationException}. */
    default boolean isCancelled() {
        return false;
    }

    /** Called with the exception behind a file's problem, for those who want its stack trace. */
    default void crashed(String path, Throwable cause) {}
}

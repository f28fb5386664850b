package dev.bitlint.source.sieve;

/** A file cannot be analysed. The message tells the user why. */
public final class BadSourceException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadSourceException(String message) {
        super(message, null, false, false);
    }
}

package dev.bitlint.scan.settings;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Stops a whole run. The message tells the user what is wrong, and needs no stack trace. */
public final class ScanException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ScanException(String message) {
        super(message);
    }

    /** Reads "{@code failure}: the reason", as in "cannot write out.json: permission denied". */
    public ScanException(String failure, IOException cause) {
        super(failure + ": " + reason(cause), cause);
    }

    /** The cause in words: the JDK's own message is often just a path. */
    public static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(reason, cause.toString());
    }
}

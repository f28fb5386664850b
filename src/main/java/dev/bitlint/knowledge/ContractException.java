package dev.bitlint.knowledge;

/** A contract that cannot be read. The message starts with its file and line. */
public final class ContractException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ContractException(String message, Throwable cause) {
        super(message, cause);
    }
}

package dev.bitlint.analysis;

/** How far a value is followed. Going beyond its routine means building more code, so ask for that last. */
public enum Reach {
    /** Through locals. */
    ROUTINE,
    /** Also through fields and results within the file, and into the methods that it is passed to. */
    PROGRAM
}

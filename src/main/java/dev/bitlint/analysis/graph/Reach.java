package dev.bitlint.analysis.graph;

/** How far a value is followed. Going beyond its routine means building more code, so ask for that last. */
public enum Reach {
    /** Through locals, and through the small helpers that count as part of the routine. */
    ROUTINE,
    /** Also through fields, parameters and results within the file, and into any method that is called. */
    PROGRAM
}

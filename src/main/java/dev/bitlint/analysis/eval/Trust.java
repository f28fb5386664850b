package dev.bitlint.analysis.eval;

/** Which uses of a member an evaluation takes to be all that there are. */
enum Trust {
    /** None: reflection and other threads may do anything. */
    NOTHING,
    /** Those of a private member, in its file. */
    PRIVATE,
    /** Those in the scanned code, of any member that is no public API. */
    INTERNAL,
    /** Those in the scanned code, of public API too. */
    EXPORTED
}

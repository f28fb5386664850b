package dev.bitlint.source;

/**
 * What the compiler has against some code.
 *
 * @param id the compiler's number for this kind of error
 * @param offset where the faulty code starts
 */
record CompileError(int id, String message, int offset) {}

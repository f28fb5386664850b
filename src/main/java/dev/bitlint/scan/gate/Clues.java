package dev.bitlint.scan.gate;

/**
 * What a member's tokens show, as two sets of bits.
 *
 * @param names the {@link NameTests} that one of its names meets
 */
record Clues(long constructs, long names) {}

package dev.bitlint.analysis.loops;

import dev.bitlint.analysis.graph.Relation;

/**
 * A test that ends a loop: a round runs only while {@code slack - pace * round} is not negative.
 *
 * @param test what holds while the loop goes on
 * @param pace 0 if the test asks an object that the loop changes, such as a buffer
 * @param comesFirst false if the first round runs untested, as in a {@code do} loop
 */
public record Bound(Relation test, Linear slack, long pace, boolean comesFirst) {}

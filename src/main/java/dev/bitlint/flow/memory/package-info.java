/** Reads and writes of bytes and words, their offsets as linear forms, and the loops that repeat them. */
@NullMarked
package dev.bitlint.flow.memory;

import org.jspecify.annotations.NullMarked;

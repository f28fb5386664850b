/** Reads and writes of bytes and words, whichever API they go through, and how loops move them along. */
@NullMarked
package dev.bitlint.analysis.memory;

import org.jspecify.annotations.NullMarked;

/** Finds code that turns one integer into another, and tells which function that is by running it. */
@NullMarked
package dev.bitlint.analysis.function;

import org.jspecify.annotations.NullMarked;

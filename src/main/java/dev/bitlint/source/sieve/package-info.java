/** The one pass over every file, which checks its syntax and outlines it. */
@NullMarked
package dev.bitlint.source.sieve;

import org.jspecify.annotations.NullMarked;

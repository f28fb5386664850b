/** The rule negative-remainder. */
@NullMarked
package dev.bitlint.rules.remainder;

import org.jspecify.annotations.NullMarked;

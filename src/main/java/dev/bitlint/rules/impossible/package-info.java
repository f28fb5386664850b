/** The rule impossible-bit-test and its parts. */
@NullMarked
package dev.bitlint.rules.impossible;

import org.jspecify.annotations.NullMarked;

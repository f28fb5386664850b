/** The rule round-trip-mismatch. */
@NullMarked
package dev.bitlint.rules.roundtrip;

import org.jspecify.annotations.NullMarked;

/** The rule {@code hand-rolled-log2}. */
@NullMarked
package dev.bitlint.rules.log2;

import org.jspecify.annotations.NullMarked;

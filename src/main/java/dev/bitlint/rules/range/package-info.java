/** The rule {@code shift-out-of-range}. */
@NullMarked
package dev.bitlint.rules.range;

import org.jspecify.annotations.NullMarked;

/** The rule mask-not-power-of-two. */
@NullMarked
package dev.bitlint.rules.mask;

import org.jspecify.annotations.NullMarked;

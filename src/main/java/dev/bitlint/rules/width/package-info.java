/** The {@code width-mismatch} rule. */
@NullMarked
package dev.bitlint.rules.width;

import org.jspecify.annotations.NullMarked;

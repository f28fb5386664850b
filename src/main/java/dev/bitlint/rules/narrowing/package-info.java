/** The {@code lossy-narrowing} rule. */
@NullMarked
package dev.bitlint.rules.narrowing;

import org.jspecify.annotations.NullMarked;

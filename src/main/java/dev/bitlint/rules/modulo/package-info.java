/** The rule modulo-on-mask. */
@NullMarked
package dev.bitlint.rules.modulo;

import org.jspecify.annotations.NullMarked;

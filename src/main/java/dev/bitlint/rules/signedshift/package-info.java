/** The rule signed-shift. */
@NullMarked
package dev.bitlint.rules.signedshift;

import org.jspecify.annotations.NullMarked;

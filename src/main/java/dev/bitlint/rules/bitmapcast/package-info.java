/** The rule bitmap-cast. */
@NullMarked
package dev.bitlint.rules.bitmapcast;

import org.jspecify.annotations.NullMarked;

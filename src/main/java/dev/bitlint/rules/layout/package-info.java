/** The rule bit-layout-mismatch. */
@NullMarked
package dev.bitlint.rules.layout;

import org.jspecify.annotations.NullMarked;

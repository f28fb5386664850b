/** The rule {@code hand-rolled-intrinsic}. */
@NullMarked
package dev.bitlint.rules.intrinsic;

import org.jspecify.annotations.NullMarked;

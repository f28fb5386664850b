/** The rule {@code flag-misuse}. */
@NullMarked
package dev.bitlint.rules.flags;

import org.jspecify.annotations.NullMarked;

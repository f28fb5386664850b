/** The rule {@code broken-shift-ladder}. */
@NullMarked
package dev.bitlint.rules.ladder;

import org.jspecify.annotations.NullMarked;

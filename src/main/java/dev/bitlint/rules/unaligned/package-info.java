/** The rule unaligned-access. */
@NullMarked
package dev.bitlint.rules.unaligned;

import org.jspecify.annotations.NullMarked;

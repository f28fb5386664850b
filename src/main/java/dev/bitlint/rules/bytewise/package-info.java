/** The rule bytewise-copy. */
@NullMarked
package dev.bitlint.rules.bytewise;

import org.jspecify.annotations.NullMarked;

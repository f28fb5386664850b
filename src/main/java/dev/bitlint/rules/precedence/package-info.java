/** The rule bit-precedence and its parts. */
@NullMarked
package dev.bitlint.rules.precedence;

import org.jspecify.annotations.NullMarked;

/** Lines, tokens and annotations of a text that need not be valid Java. */
@NullMarked
package dev.bitlint.source.text;

import org.jspecify.annotations.NullMarked;

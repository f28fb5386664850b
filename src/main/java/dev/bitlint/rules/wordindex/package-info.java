/** The rule word-index-mismatch. */
@NullMarked
package dev.bitlint.rules.wordindex;

import org.jspecify.annotations.NullMarked;

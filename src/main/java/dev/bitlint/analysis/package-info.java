/** What an expression can be, and which of its bits are used. */
@NullMarked
package dev.bitlint.analysis;

import org.jspecify.annotations.NullMarked;

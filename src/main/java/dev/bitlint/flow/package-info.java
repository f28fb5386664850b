/** What an expression can be, and which of its bits are used. */
@NullMarked
package dev.bitlint.flow;

import org.jspecify.annotations.NullMarked;

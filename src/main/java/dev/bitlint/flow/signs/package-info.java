/** Where sign bits come from, and where they end up. */
@NullMarked
package dev.bitlint.flow.signs;

import org.jspecify.annotations.NullMarked;

/** Files to Spoon models. */
@NullMarked
package dev.bitlint.source;

import org.jspecify.annotations.NullMarked;

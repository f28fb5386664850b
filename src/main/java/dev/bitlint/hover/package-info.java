/** What the analysis knows of the integer at a place in a file, drawn for a reader. */
@NullMarked
package dev.bitlint.hover;

import org.jspecify.annotations.NullMarked;

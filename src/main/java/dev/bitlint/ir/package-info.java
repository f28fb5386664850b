/** The code that rules read: Spoon's model with every conversion made explicit. */
@NullMarked
package dev.bitlint.ir;

import org.jspecify.annotations.NullMarked;

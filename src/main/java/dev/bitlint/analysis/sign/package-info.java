/** Signs: why a value is expected to be negative, where that is not expected, and where an int becomes a long. */
@NullMarked
package dev.bitlint.analysis.sign;

import org.jspecify.annotations.NullMarked;

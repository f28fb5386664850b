/** Arithmetic on partly known integers. */
@NullMarked
package dev.bitlint.value;

import org.jspecify.annotations.NullMarked;

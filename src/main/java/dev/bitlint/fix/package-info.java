/** Findings to edited files. */
@NullMarked
package dev.bitlint.fix;

import org.jspecify.annotations.NullMarked;

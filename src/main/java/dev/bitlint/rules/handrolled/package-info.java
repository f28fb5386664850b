/** The rules hand-rolled-log2 and hand-rolled-intrinsic, and their parts. */
@NullMarked
package dev.bitlint.rules.handrolled;

import org.jspecify.annotations.NullMarked;

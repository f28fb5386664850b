/** Values as linear forms, and loops as induction variables, bounds and trip counts. */
@NullMarked
package dev.bitlint.analysis.loops;

import org.jspecify.annotations.NullMarked;

/** Shapes of computation, matched on the graph whatever their spelling. */
@NullMarked
package dev.bitlint.analysis.pattern;

import org.jspecify.annotations.NullMarked;

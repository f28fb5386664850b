/** The one evaluator, which serves analysis, proofs and witnesses. */
@NullMarked
package dev.bitlint.analysis.eval;

import org.jspecify.annotations.NullMarked;

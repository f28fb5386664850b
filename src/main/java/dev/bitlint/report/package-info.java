/** Findings and rule descriptions to text. */
@NullMarked
package dev.bitlint.report;

import org.jspecify.annotations.NullMarked;

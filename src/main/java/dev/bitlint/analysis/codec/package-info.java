/** Where routines store the bits of a number, and from where others fetch them again. */
@NullMarked
package dev.bitlint.analysis.codec;

import org.jspecify.annotations.NullMarked;

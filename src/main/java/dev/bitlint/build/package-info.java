/** A step of bitlint's own build. It is left out of the jar. */
@NullMarked
package dev.bitlint.build;

import org.jspecify.annotations.NullMarked;

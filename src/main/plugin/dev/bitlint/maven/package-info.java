/** The Maven goals. */
@NullMarked
package dev.bitlint.maven;

import org.jspecify.annotations.NullMarked;

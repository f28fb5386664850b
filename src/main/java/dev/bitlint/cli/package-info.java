/** The command line. */
@NullMarked
package dev.bitlint.cli;

import org.jspecify.annotations.NullMarked;

/** The findings that a team has accepted. */
@NullMarked
package dev.bitlint.scan.baseline;

import org.jspecify.annotations.NullMarked;

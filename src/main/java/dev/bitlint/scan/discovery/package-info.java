/** Which files to analyse, and which to resolve against. */
@NullMarked
package dev.bitlint.scan.discovery;

import org.jspecify.annotations.NullMarked;

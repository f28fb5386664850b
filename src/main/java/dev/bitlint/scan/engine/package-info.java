/** Runs rules on files, on several threads. */
@NullMarked
package dev.bitlint.scan.engine;

import org.jspecify.annotations.NullMarked;

/** Reports on code that has been recognised by running it, and puts a formula in its place. */
@NullMarked
package dev.bitlint.api.function;

import org.jspecify.annotations.NullMarked;

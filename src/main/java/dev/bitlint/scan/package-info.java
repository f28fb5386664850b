/** Settings to findings. */
@NullMarked
package dev.bitlint.scan;

import org.jspecify.annotations.NullMarked;

/** Evidence about masks, sizes and the storage that they index. */
@NullMarked
package dev.bitlint.flow.masks;

import org.jspecify.annotations.NullMarked;

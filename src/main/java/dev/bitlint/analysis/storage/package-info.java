/** Arrays, lists and buffers: their elements, their lengths, and the sizes that those come from. */
@NullMarked
package dev.bitlint.analysis.storage;

import org.jspecify.annotations.NullMarked;

/** What the layout of bits says about tests, brackets, distances and ladders. */
@NullMarked
package dev.bitlint.flow.bits;

import org.jspecify.annotations.NullMarked;

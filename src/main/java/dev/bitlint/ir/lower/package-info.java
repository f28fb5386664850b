/** Turns Spoon's model of a member into the tree that rules read, when the member is first asked for. */
@NullMarked
package dev.bitlint.ir.lower;

import org.jspecify.annotations.NullMarked;

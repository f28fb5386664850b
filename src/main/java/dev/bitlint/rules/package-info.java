/** A class or a folder for each rule. */
@NullMarked
package dev.bitlint.rules;

import org.jspecify.annotations.NullMarked;

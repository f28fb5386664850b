/** The text of fixes. */
@NullMarked
package dev.bitlint.rules.edit;

import org.jspecify.annotations.NullMarked;

/** The text of fixes. */
@NullMarked
package dev.bitlint.api.edit;

import org.jspecify.annotations.NullMarked;

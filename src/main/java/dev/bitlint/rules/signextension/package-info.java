/** The rule sign-extension. */
@NullMarked
package dev.bitlint.rules.signextension;

import org.jspecify.annotations.NullMarked;

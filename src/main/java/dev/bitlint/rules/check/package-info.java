/** What a rule is, and how it reports. */
@NullMarked
package dev.bitlint.rules.check;

import org.jspecify.annotations.NullMarked;

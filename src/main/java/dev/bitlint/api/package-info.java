/** What a rule is, and how it reports. */
@NullMarked
package dev.bitlint.api;

import org.jspecify.annotations.NullMarked;

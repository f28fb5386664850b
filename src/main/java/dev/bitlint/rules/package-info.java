/** One small class a rule. */
@NullMarked
package dev.bitlint.rules;

import org.jspecify.annotations.NullMarked;

/** Checks a fix by comparing a member with itself as edited. It knows no rule. */
@NullMarked
package dev.bitlint.api.validation;

import org.jspecify.annotations.NullMarked;

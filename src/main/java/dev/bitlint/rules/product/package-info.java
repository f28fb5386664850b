/** The {@code int-product-to-long} rule. */
@NullMarked
package dev.bitlint.rules.product;

import org.jspecify.annotations.NullMarked;

/** What a scan reports. */
@NullMarked
package dev.bitlint.finding;

import org.jspecify.annotations.NullMarked;

/** Where each bit of a value comes from, and what that says of joins and splits. */
@NullMarked
package dev.bitlint.analysis.provenance;

import org.jspecify.annotations.NullMarked;

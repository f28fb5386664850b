/** What shifts compute, and how far their distances are meant to go. */
@NullMarked
package dev.bitlint.analysis.shifts;

import org.jspecify.annotations.NullMarked;

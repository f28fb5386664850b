/** Tells from the rules' subscriptions which members cannot have a finding, so that they need not be built. */
@NullMarked
package dev.bitlint.scan.gate;

import org.jspecify.annotations.NullMarked;
